#pragma once

#include "common/content/rules.hpp"

#include <cstdint>

namespace wd {

/// What a spell is most like. Its picture, its icon and its sound follow from this, so a new row needs no art.
enum class SpellFamily : std::uint8_t { flame, frost, drain, seeker, mine, meteor, growth, blink, ward };

inline SpellFamily family_of(const Spell& spell) {
    if (spell.blink > 0) return SpellFamily::blink;
    if (spell.reflect > 0) return SpellFamily::ward;
    if (spell.grow_trees > 0) return SpellFamily::growth;
    if (spell.mana_burn > spell.damage()) return SpellFamily::drain;
    if (spell.slow > 0) return SpellFamily::frost;
    if (spell.kind != Delivery::ball) return SpellFamily::meteor;
    if (spell.stops_at_aim) return SpellFamily::mine;
    if (spell.seek > 0) return SpellFamily::seeker;
    return spell.color.blue > spell.color.red ? SpellFamily::frost : SpellFamily::flame;
}

} // namespace wd
