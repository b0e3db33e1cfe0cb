#pragma once

#include "common/sim/missiles.hpp"

namespace wd {

WD_ENUM(EventKind, cast, hit, shot, tree_felled, death, respawn,
        attack, // A minion or a monster strikes or shoots.
        blink,  // At the place that the wizard left.
        reflect,
        impact, // An area strikes, or a ball meets a rock. The amount is the radius.
        aggro,  // A turret turns on a wizard.
        reward) // The amount is the mana.

inline constexpr bound::Index spell_row_or_none{count_spells, no_spell};

#define WD_EVENT_STATE(FIELD) \
    FIELD(EventKind, kind, EventKind::cast, bound::Any{}, sent::First{}, all) \
    FIELD(Vec2, at, {}, bound::Place{}, sent::Predicted{}, all) \
    FIELD(UnitId, unit, {}, bound::Any{}, sent::First{}, all)          /* The caster, the target or the victim. */ \
    FIELD(UnitId, source, {}, bound::Any{}, sent::Once{}, all)         /* Who caused it. */ \
    FIELD(Team, team, Team::neutral, bound::Any{}, sent::First{}, all) /* Who acted, died or respawned. */ \
    FIELD(SpellIndex, spell, no_spell, spell_row_or_none, sent::Once{}, all) \
    FIELD(DamageType, damage_type, DamageType::none, bound::Any{}, sent::Once{}, all) \
    FIELD(float, amount, 0, bound::amount, sent::once(0.25F, 8), all)     /* For a hit, the health really taken. */ \
    FIELD(std::uint8_t, creature, 0, bound::Any{}, sent::Never{}, server) /* For a minion's hit, its row. */

/// Something that happened in a tick, for effects, sound and statistics. The simulation never reads one.
struct Event {
    WD_STATE(Event, void, WD_EVENT_STATE, WHOLE)
};

} // namespace wd
