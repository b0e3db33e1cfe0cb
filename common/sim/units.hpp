#pragma once

#include "common/content/field.hpp"
#include "common/content/team.hpp"
#include "common/core/geometry.hpp"
#include "common/sim/slows.hpp"

#include <array>

// A body is what anyone who looks can know of a unit. The struct that derives from it adds what only its owner knows.
namespace wd {

enum class UnitKind : std::uint8_t { none, wizard, minion, building };

/// Minions' slots are used again, so a handle carries the slot's generation.
struct UnitId {
    UnitKind kind = UnitKind::none;
    std::uint8_t generation = 0;
    std::uint16_t index = 0;

    explicit operator bool() const { return kind != UnitKind::none; }
    bool operator==(const UnitId&) const = default;
};

enum class DamageType : std::uint8_t { none, spell, turret, minion, storm, edge };

struct Unit {
    Vec2 at{};
    Vec2 half{};
    float health = 0;
    UnitId id;
    Team team = Team::neutral;
    bool alive = true; ///< It stays true at 0 health until the upkeep of that tick.
    DamageType last_damage = DamageType::none;

    Rect box() const { return Rect::around(at, half); }
    bool operator==(const Unit&) const = default;
};

struct Mover : Unit {
    Vec2 velocity{};   ///< Units a tick.
    Vec2 facing{1, 0}; ///< For a wizard, the whole way to its aim. Never zero.
    Slows slows;

    /// The share of its speed that it has.
    float pace(Tick now) const { return 1 - slows.share_at(now); }
    bool operator==(const Mover&) const = default;
};

struct WizardBody : Mover {
    Tick died_at = 0;
    Tick warded_until = -1;

    bool operator==(const WizardBody&) const = default;
};

struct Wizard : WizardBody {
    double mana = 0; ///< A float would lose part of each tick's hundredth.
    float zoom = 1;
    float zoom_goal = 1;
    Vec2 push{};
    Tick pushed_until = -1;
    Tick shield_age = 0;
    Tick respawn_at = never;
    int lives = 1;
    std::array<Tick, max_table_rows> ready_at{}; ///< By spell.

    bool operator==(const Wizard&) const = default;
};

enum class MinionKind : std::uint8_t { lane, monster, dummy };
enum class Activity : std::uint8_t { idle, sleeping, marching, chasing, attacking, returning };

/// A minion of a lane, a monster or a dummy.
struct MinionBody : Mover {
    float max_health = 1;
    MinionKind kind = MinionKind::dummy;
    Activity activity = Activity::idle;
    std::uint8_t type = 0; ///< A row of the minions or of the monsters.

    bool operator==(const MinionBody&) const = default;
};

struct Minion : MinionBody {
    bool near_obstacle = false; ///< Something is near its stride, so each step must be tested.
    Tick decides_at = never;    ///< For a dead monster, when it returns.
    Tick ready_at = 0;          ///< For its next attack.
    Tick pushed_until = -1;
    Tick distracted_after = 0; ///< It notices nobody until then.
    UnitId target;
    Vec2 anchor{};              ///< Where its leash is tied.
    float strength = 1;         ///< Multiplies its damage.
    std::uint16_t post = 0;     ///< Its lane or camp.
    std::uint32_t waypoint = 0; ///< How many points of the lane it has passed.
    Tick hit_at = -1;           ///< When a wizard last hurt it.
    std::uint8_t killers = 0;   ///< One bit for each wizard that hurt it then.

    bool operator==(const Minion&) const = default;
};

/// Why a turret has the target that it has.
enum class Aggro : std::uint8_t { none, nearest_minion, nearest_wizard, call_for_help };

/// A turret or a core.
struct Building : Unit {
    UnitId target;
    Aggro aggro = Aggro::none;
    Tick ready_at = 0;
    int streak = 0; ///< Shots in a row at the present wizard.

    bool operator==(const Building&) const = default;
};

} // namespace wd
