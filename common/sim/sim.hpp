#pragma once

#include "common/sim/world.hpp"

namespace wd {

/// How often the index of minions is rebuilt.
inline constexpr Tick crowd_interval = 8;

/// The longest that a minion walks before it decides again.
inline constexpr Tick decision_interval = 15;

/// Turning by the golden angle spreads any number of points evenly about a centre.
inline constexpr Vec2 golden_turn{-0.7373689F, 0.6754903F};

/// A world together with its content: what every rule of this folder works on.
struct Sim {
    World& world;
    const Content& content;

    Tick now() const { return world.tick; }
    Ground ground() const { return ground_of(world, content); }
    const Rules& rules(const Unit& unit) const { return content.rules(unit.team); }
    void emit(const Event& event) const { world.events.push_back(event); }

    std::span<Building> turrets() const { return std::span(world.buildings).first(content.level().turrets.size()); }
    std::span<Building> cores() const { return std::span(world.buildings).subspan(content.level().turrets.size()); }

    /// Null once the unit is dead or gone.
    Unit* living(UnitId id) const {
        Unit* unit = nullptr;
        if (id.kind == UnitKind::minion && id.index < world.minions.size()) unit = &world.minions[id.index];
        if (id.kind == UnitKind::wizard && id.index < world.wizards.size()) unit = &world.wizards[id.index];
        if (id.kind == UnitKind::building && id.index < world.buildings.size()) unit = &world.buildings[id.index];
        return unit != nullptr && unit->alive && unit->id == id ? unit : nullptr;
    }

    /// Visits each living minion of those teams whose box touches `area`, and some that are near it.
    template <class Visit>
    [[gnu::always_inline]] void each_minion_near(const Rect& area, TeamMask teams, const Visit& visit) const {
        if (world.minions.empty()) return;
        const float slack = content.minion_reach + content.minion_step * static_cast<float>(now() % crowd_interval);
        world.crowd.each_near(area.grown(slack), teams, [&](std::size_t index) {
            if (Minion& minion = world.minions[index]; minion.alive) visit(minion);
        });
    }
};

/// Picks the unit whose centre is nearest. Ties go by lot, so that no team gains from the order of storage.
class Nearest {
public:
    Nearest(const World& world, Vec2 from, float range = endless) : world_(world), from_(from), least_(square(range)) {}

    [[gnu::always_inline]] void consider(Unit& unit) {
        const float distance = length_squared(unit.at - from_);
        if (distance > least_ || (distance == least_ && best_ != nullptr && !wins_tie(world_, unit, *best_))) return;
        least_ = distance;
        best_ = &unit;
    }

    Unit* unit() const { return best_; }

private:
    [[gnu::noinline]] static bool wins_tie(const World& world, const Unit& unit, const Unit& other) {
        const std::uint64_t seed = Random(world.random).next() + world.tick;
        const auto lot = [&](UnitId id) { return Random(seed, id.index * 4U + static_cast<unsigned>(id.kind)).next(); };
        return lot(unit.id) > lot(other.id);
    }

    const World& world_;
    Vec2 from_;
    float least_;
    Unit* best_ = nullptr;
};

// The rules, in the order of a tick. Each group has a file of its own.

// wizards.cpp
void control_wizards(Sim sim, std::span<const Input> inputs);
void update_wizards(Sim sim);
void place_wizard(Sim sim, Wizard& wizard, Vec2 at);

// spawning.cpp
Vec2 choose_spawn_point(Sim sim, Team team);

// casting.cpp
void cast(Sim sim, Wizard& wizard, SpellIndex index, Vec2 aim);

// minions.cpp
void run_minions(Sim sim);
void index_crowd(Sim sim);
void provoke(Sim sim, Minion& monster, UnitId attacker);

// waves.cpp
void send_waves(Sim sim);
void fill_camps(Sim sim);
void wake_camps(Sim sim);
void revive_monster(Sim sim, Minion& monster);

// turrets.cpp
void run_turrets(Sim sim);
void call_for_help(Sim sim, const Wizard& attacker, Team victims);
void spawn_buildings(Sim sim);

// shots.cpp
void launch_shot(Sim sim, const Unit& source, const Unit& target, float speed, float damage);
void fly_shots(Sim sim);
void cancel_shots_at(World& world, UnitId target);

// balls.cpp
void fly_balls(Sim sim);

// areas.cpp
void run_areas(Sim sim);

// trees.cpp
void fell_tree(Sim sim, ObstacleId id, const SpellInstance& cause);
void grow_trees(Sim sim, const SpellInstance& instance);
void clear_trees(Sim sim);

// spell_effects.cpp
/// A spell meeting a unit or the ground.
struct SpellContact {
    const SpellInstance& source;
    Unit* target = nullptr;
    Vec2 toward{};  ///< For a cast, from the caster to its aim. For a hit, the direction in which it pushes.
    Tick until = 0; ///< For what lingers.
};
/// The one way in which a spell does anything.
void apply_effects(Sim sim, Trigger trigger, const SpellContact& contact);

// combat.cpp
struct Damage {
    float amount;
    DamageType type;
    UnitId source;
    Team team;
    SpellIndex spell = no_spell;
    std::uint8_t creature = 0;
};

bool is_invulnerable(Sim sim, const Unit& unit);
void deal_damage(Sim sim, Unit& victim, const Damage& damage);
void process_deaths(Sim sim);

// match.cpp
void apply_storm(Sim sim);
void update_match(Sim sim);

} // namespace wd
