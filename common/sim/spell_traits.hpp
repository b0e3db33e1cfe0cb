#pragma once

#include "common/content/rules.hpp"

// What follows from a spell's row and the table of effects in `spell_effects.cpp`.
namespace wd {

/// When an effect applies.
enum class Trigger : std::uint8_t {
    cast,   ///< To the caster, as it casts.
    hit,    ///< To each unit that the spell strikes.
    linger, ///< For the spell's duration to whom a ball strikes, or to whoever stands in an area until that is over.
    land,   ///< To the ground where a ball ends or an area strikes.
};

/// Threats and worths are in points of health, for bots.
struct SpellTraits {
    unsigned triggers = 0;      ///< A bit for each at which it has an effect.
    bool is_offensive = false;  ///< It does something to an enemy.
    float threat = 0;           ///< Of being struck.
    float lingering_threat = 0; ///< The part of that which lingers.
    float hit_worth = 0;        ///< Of striking a wizard, beside the damage.
    float lingering_worth = 0;
    float landing_worth = 0;

    bool has(Trigger trigger) const { return ((triggers >> static_cast<unsigned>(trigger)) & 1U) != 0; }
};

SpellTraits traits_of(const Spell& spell);

/// What a spell is most like. Its picture, its icon and its sound follow from this, so a new row needs no art.
enum class SpellFamily : std::uint8_t { flame, frost, drain, seeker, mine, meteor, growth, blink, ward };

SpellFamily family_of(const Spell& spell);

} // namespace wd
