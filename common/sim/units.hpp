#pragma once

#include "common/content/field.hpp"
#include "common/content/team.hpp"
#include "common/sim/statuses.hpp"

// A body is what anyone who looks can know of a unit. The struct that derives from it adds what only its owner knows.
namespace wd {

WD_ENUM(UnitKind, none, wizard, minion, building)

/// Minions' slots are used again, so a handle carries the slot's generation.
struct UnitId {
    UnitKind kind = UnitKind::none;
    std::uint8_t generation = 0;
    std::uint16_t index = 0;

    explicit operator bool() const { return kind != UnitKind::none; }
    bool operator==(const UnitId&) const = default;
};

WD_ENUM(DamageType, none, spell, turret, minion, storm, edge)

inline constexpr float health_step = 0.5F;

#define WD_UNIT_STATE(FIELD) \
    FIELD(Vec2, at, {}, bound::Place{}, sent::Predicted{}, all) \
    FIELD(Vec2, half, {}, bound::offset, sent::Seldom{}, all) /* Half the size of its box. */ \
    FIELD(float, health, 0, bound::Any{}, sent::often(health_step, 6), all) \
    FIELD(UnitId, id, {}, bound::Any{}, sent::Key{}, all) \
    FIELD(Team, team, Team::neutral, bound::Any{}, sent::First{}, all) \
    FIELD(bool, alive, true, bound::Any{}, sent::Seldom{}, all) /* Also at 0 health, until that tick ends. */ \
    FIELD(DamageType, last_damage, DamageType::none, bound::Any{}, sent::Never{}, server)

struct Unit {
    WD_STATE(Unit, void, WD_UNIT_STATE, WHOLE)

    Rect box() const { return Rect::around(at, half); }
};

#define WD_MOVER_STATE(FIELD) \
    FIELD(Vec2, velocity, {}, bound::offset, sent::Predicted{}, all)         /* Units a tick. */ \
    FIELD(Vec2, facing, (Vec2{1, 0}), bound::offset, sent::Predicted{}, all) /* A wizard's reaches its aim. */ \
    FIELD(Statuses, statuses, {}, bound::Any{}, sent::Seldom{}, all)

/// A unit that walks.
struct Mover : Unit {
    WD_STATE(Mover, Unit, WD_MOVER_STATE, WHOLE)

    /// The share of its speed that it has.
    float pace(Tick now) const { return statuses.pace(now); }
};

/// When each spell can next be cast, by its row.
using Cooldowns = std::array<Tick, max_table_rows>;

inline constexpr bound::Between zoom_bounds{0.01, 1e4};

#define WD_WIZARD_STATE(FIELD) \
    FIELD(Tick, died_at, 0, bound::Moment{}, sent::Seldom{}, all) \
    FIELD(double, mana, 0, bound::Any{}, sent::often(1, 4), team) /* A float would lose part of each tick's gain. */ \
    FIELD(float, zoom, 1, zoom_bounds, sent::Often{}, team) \
    FIELD(float, zoom_goal, 1, zoom_bounds, sent::Predicted{}, team) \
    FIELD(Vec2, push, {}, bound::offset, sent::Seldom{}, team)        /* Added to its stride in a knockback. */ \
    FIELD(Tick, shield_age, 0, bound::count, sent::often(0, 2), team) /* Since its shield last decayed. */ \
    FIELD(Tick, respawn_at, never, bound::Moment{}, sent::seldom(0, 6), team) \
    FIELD(int, lives, 1, bound::count, sent::seldom(0, 2), team) \
    FIELD(Cooldowns, ready_at, {}, bound::Deadline{}, sent::Often{}, team)

struct WizardBody : Mover {
    static constexpr UnitKind unit_kind = UnitKind::wizard;
    WD_STATE(WizardBody, Mover, WD_WIZARD_STATE, PUBLIC)
};

struct Wizard : WizardBody {
    WD_STATE(Wizard, WizardBody, WD_WIZARD_STATE, PRIVATE)
};

WD_ENUM(MinionKind, lane, monster, dummy)
WD_ENUM(Activity, idle, sleeping, marching, chasing, attacking, returning)

/// A row of the minions or of the monsters. A dummy has none, and keeps 0.
inline constexpr bound::Index creature_row{[](const auto& minion, const auto& content) -> std::size_t {
    if (minion.kind == MinionKind::dummy) return 1;
    return (minion.kind == MinionKind::lane ? content.shared().minions : content.shared().monsters).size();
}};

#define WD_MINION_STATE(FIELD) \
    FIELD(float, max_health, 1, bound::Any{}, sent::seldom(health_step, 5), all) \
    FIELD(MinionKind, kind, MinionKind::dummy, bound::Any{}, sent::First{}, all) \
    FIELD(Activity, activity, Activity::idle, bound::Any{}, sent::Often{}, all) \
    FIELD(std::uint8_t, type, 0, creature_row, sent::First{}, all) \
    FIELD(bool, near_obstacle, false, bound::Any{}, sent::Never{}, server)   /* So each step must be tested. */ \
    FIELD(Tick, decides_at, never, bound::Moment{}, sent::Never{}, server)   /* Or a dead monster returns. */ \
    FIELD(Tick, ready_at, 0, bound::Moment{}, sent::Never{}, server)         /* For its next attack. */ \
    FIELD(Tick, distracted_after, 0, bound::Moment{}, sent::Never{}, server) /* It notices nobody until then. */ \
    FIELD(UnitId, target, {}, bound::Any{}, sent::Never{}, server) \
    FIELD(Vec2, anchor, {}, bound::Place{}, sent::Never{}, server)         /* Where its leash is tied. */ \
    FIELD(float, strength, 1, bound::Any{}, sent::Never{}, server)         /* Multiplies its damage. */ \
    FIELD(std::uint16_t, post, 0, bound::Any{}, sent::Never{}, server)     /* Its lane or camp. */ \
    FIELD(std::uint32_t, waypoint, 0, bound::Any{}, sent::Never{}, server) /* Points of the lane passed. */ \
    FIELD(Tick, hit_at, -1, bound::Moment{}, sent::Never{}, server)        /* When a wizard last hurt it. */ \
    FIELD(std::uint8_t, killers, 0, bound::Any{}, sent::Never{}, server)   /* A bit for each that did then. */

/// A minion of a lane, a monster or a dummy.
struct MinionBody : Mover {
    static constexpr UnitKind unit_kind = UnitKind::minion;
    WD_STATE(MinionBody, Mover, WD_MINION_STATE, PUBLIC)
};

struct Minion : MinionBody {
    WD_STATE(Minion, MinionBody, WD_MINION_STATE, PRIVATE)
};

/// Why a turret has the target that it has.
WD_ENUM(Aggro, none, nearest_minion, nearest_wizard, call_for_help)

#define WD_BUILDING_STATE(FIELD) \
    FIELD(UnitId, target, {}, bound::Any{}, sent::Often{}, all) \
    FIELD(Aggro, aggro, Aggro::none, bound::Any{}, sent::Often{}, all) \
    FIELD(Tick, ready_at, 0, bound::Deadline{}, sent::often(0, 6), all) \
    FIELD(int, streak, 0, bound::count, sent::often(0, 2), all) /* Shots in a row at the present wizard. */

/// A turret or a core.
struct Building : Unit {
    static constexpr UnitKind unit_kind = UnitKind::building;
    WD_STATE(Building, Unit, WD_BUILDING_STATE, WHOLE)
};

/// Calls `visit(id)` for each field by which a record refers to another unit.
template <StateRecord T, class Visit> void each_unit_reference(T& record, const Visit& visit) {
    each_state_field<T>([&]<class Field>(const Field& field) {
        if constexpr (std::is_same_v<typename Field::Value, UnitId> && !Field::template is_sent<sent::Key>)
            visit(field.of(record));
    });
}

} // namespace wd
