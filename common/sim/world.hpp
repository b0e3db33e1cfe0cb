#pragma once

#include "common/checks/problem.hpp"
#include "common/content/scenario.hpp"
#include "common/core/random.hpp"
#include "common/sim/event.hpp"
#include "common/sim/match.hpp"
#include "common/sim/missiles.hpp"
#include "common/space/crowd_index.hpp"
#include "common/space/route.hpp"

#include <span>

namespace wd {

inline constexpr float dummy_size = 20;
/// Of all kinds together.
inline constexpr std::size_t max_minions = 2 * max_minions_per_team + max_monsters + max_dummies;

/// When one team's waves of minions set out.
struct WaveClock {
    int sent = 0;
    Tick next_at = never;

    bool operator==(const WaveClock&) const = default;
};

/// The whole state of a fight. It is a plain value: copy it, and the fight has forked.
struct World {
    Tick tick = 0;
    Random random;
    Match match;
    PerTeam<WaveClock> waves;
    std::vector<Wizard> wizards;
    std::vector<Building> buildings;
    std::vector<Minion> minions; ///< Dead ones keep their slot, and a lane's slot is used again.
    std::vector<Route> routes;   ///< One for each minion, kept apart so that the minions stay dense in the cache.
    std::vector<Ball> balls;
    std::vector<Area> areas;
    std::vector<Shot> shots;
    std::vector<GrownTree> grown;
    FallenSet fallen;
    std::uint16_t casts = 0;
    bool partial = false; ///< It was built from a view, so it cannot tell who has won or where anyone respawns.

    /// What happened in the last tick.
    std::vector<Event> events;

    // What follows only makes the rest quick to use.
    CrowdIndex crowd; ///< Of the minions, as they stood up to `crowd_interval` ticks ago.
    Tick crowd_unsettled_until = 0;
    bool casualties = false;         ///< A minion or a building may be at 0 health.
    std::vector<ObstacleId> falling; ///< Trees that fall in the upkeep of this tick.

    bool operator==(const World&) const = default;
};

enum class Opening : std::uint8_t { countdown, at_once };

/// The first round of a match, with team 1's wizards and then team 2's.
World start_match(const Content& content, std::uint64_t seed, Opening opening = Opening::countdown);

/// The level's buildings and monsters and no wizard, for a scenario to fill or an editor to show.
World empty_world(const Content& content, std::uint64_t seed = 1);

Wizard& add_wizard(World& world, const Content& content, Team team, Vec2 at);
Minion& add_dummy(World& world, const Content& content, Team team, Vec2 at, float health);

/// Runs one tick. `inputs` go with `world.wizards`; a wizard past their end does nothing.
void step(World& world, const Content& content, std::span<const Input> inputs);

/// Carries a fight over to edited content, between two ticks. Both must have the same mode and team size. Objects and
/// rows are matched by their `InstanceId`. Those read from a file have none, and are matched by place or name.
void swap_content(World& world, const Content& before, const Content& after);

/// The same fallen obstacles, by their ids in the edited content.
FallenSet carry_over(const FallenSet& fallen, const Content& before, const Content& after);

inline Ground ground_of(const World& world, const Content& content) {
    return {content.terrain, world.fallen, world.grown};
}

/// From 0 to 1 as a dead wizard fades; 0 while it lives.
float fade_of(const WizardBody& wizard, Tick now, const Content& content);

/// What a tick does to the zoom, mana and shield of a wizard who does nothing.
void idle_tick(Wizard& wizard, const Rules& rules);

/// Mana gained each second at a zoom. It is negative where the view drains it.
float mana_flow(const Rules& rules, float zoom);

inline Rect sight_of(const Wizard& wizard, const Content& content) {
    return Rect::around(wizard.at, content.rules(wizard.team).view.half_at(wizard.zoom));
}

inline bool can_cast(const Wizard& wizard, SpellIndex index, const Spell& spell, Tick now) {
    return wizard.alive && now >= wizard.ready_at[index] && wizard.mana + 1e-4 >= spell.mana_required;
}

inline const Spell& spell_of(const SpellInstance& instance, const Content& content) {
    return content.rules(instance.rules_team).spells[instance.spell];
}

inline const SpellTraits& traits_of(const SpellInstance& instance, const Content& content) {
    return content.spell_traits[instance.rules_team][instance.spell];
}

/// Null if no spell had a part in it.
inline const Spell* spell_of(const Event& event, const Content& content) {
    const std::vector<Spell>& spells = content.rules(event.team).spells;
    return event.spell < spells.size() ? &spells[event.spell] : nullptr;
}

/// Not for a dummy, which has no row.
inline const Creature& creature_of(const MinionBody& minion, const Content& content) {
    WD_ASSERT(minion.kind != MinionKind::dummy);
    const Rules& rules = content.rules(minion.team);
    return (minion.kind == MinionKind::monster ? rules.monsters : rules.minions)[minion.type];
}

} // namespace wd
