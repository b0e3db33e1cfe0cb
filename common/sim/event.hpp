#pragma once

#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

#include <string_view>

namespace wd {

enum class EventKind : std::uint8_t {
    cast,
    hit,
    shot,
    tree_felled,
    death,
    respawn,
    attack, ///< A minion or a monster strikes or shoots.
    blink,  ///< At the place that the wizard left.
    reflect,
    impact, ///< An area strikes, or a ball meets a rock. The amount is the radius.
    aggro,  ///< A turret turns on a wizard.
    reward, ///< The amount is the mana.
};

constexpr std::array<std::string_view, 12> words_of(EventKind /*unused*/) {
    return {"cast",   "hit",   "shot",    "tree_felled", "death", "respawn",
            "attack", "blink", "reflect", "impact",      "aggro", "reward"};
}

/// Something that happened in a tick, for effects, sound and statistics. The simulation never reads one.
struct Event {
    EventKind kind = EventKind::cast;
    Vec2 at{};
    UnitId unit;   ///< The caster of a cast, the target of a shot or attack, and otherwise the one that it happens to.
    UnitId source; ///< Who caused it.
    Team team = Team::neutral; ///< The team of whoever acted, or for a death or a respawn that unit's own.
    SpellIndex spell = no_spell;
    DamageType damage_type = DamageType::none;
    float amount = 0;          ///< For a hit, the health that it really took.
    std::uint8_t creature = 0; ///< For a hit by a minion or a monster, its row. Only statistics get it.

    bool operator==(const Event&) const = default;
};

} // namespace wd
