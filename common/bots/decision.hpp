#pragma once

#include "common/bots/memory.hpp"
#include "common/bots/steering.hpp"
#include "common/bots/traits.hpp"

namespace wd {

/// A ball or an area that may hurt the bot.
struct Danger {
    Vec2 at;
    Vec2 velocity;
    float radius;
    float from;  ///< Ticks until it can hurt.
    float until; ///< Ticks until it no longer can.
    float harm;
    bool is_ball;
};

/// Where a bot means to go, and what it means to attack.
struct Plan {
    Vec2 goal{};
    const Unit* target = nullptr;
    bool fleeing = false;
    bool travelling = false;     ///< The goal is somewhere to get to, not a place to hover at.
    std::optional<Vec2> look_at; ///< Worth paying to see, though it has no target.
};

/// The step that it chose, and the harm that it expects all the same.
struct Step {
    Vec2 move{};
    float harm = 0;
    float ball_harm = 0;
    float ball_due = infinity; ///< Ticks until the first of those balls.
};

/// Picks by distance, since whatever came first in one of the level's lists would favour a side.
template <class T> struct Closest {
    explicit Closest(Vec2 origin) : from(origin) {}

    void consider(const T& candidate, Vec2 at) {
        if (const float away = length_squared(at - from); away < least) {
            least = away;
            found = &candidate;
        }
    }

    Vec2 from;
    float least = infinity;
    const T* found = nullptr;
};

/// One decision in the making. It holds a view and no world, so a bot cannot know more than a player.
struct Decision {
    Decision(const View& seen, const Content& known, const Wizard& own, const FogMemory& fog_memory, BotKind kind,
             BotMemory& kept, Random& rng)
        : view(seen), content(known), rules(known.rules(own.team)), self(own), ground(fog_memory.ground(seen, known)),
          skill(traits_of(kind.skill)), style(traits_of(kind.style)), memory(kept), random(rng) {}

    const View& view;
    const Content& content;
    const Rules& rules;
    const Wizard& self;
    Ground ground;
    SkillTraits skill;
    StyleTraits style;
    BotMemory& memory;
    Random& random;

    // Filled by `perceive`.
    const WizardBody* enemy = nullptr; ///< The enemy wizard in sight that matters most.
    std::array<Danger, max_sightings> danger_storage;
    std::span<const Danger> dangers;
    std::array<Threat, 16> turret_storage;
    std::span<const Threat> turrets; ///< The nearest of those that would fire at it, the very nearest last.
    std::optional<float> storm;      ///< The ring's radius, a little ahead of time.

    Tick now() const { return view.tick; }
    float step() const { return per_tick(rules.wizard.speed) * self.pace(now()); }
    float mana_share() const { return rules.wizard.mana > 0 ? static_cast<float>(self.mana) / rules.wizard.mana : 1; }
    float health_share() const { return self.health / rules.wizard.health; }
    /// As far as the team knows.
    bool stands(std::size_t building) const { return !ground.fallen.contains(static_cast<ObstacleId>(building)); }

    bool has_last_known() const { return now() <= memory.last_known_until; }
    Vec2 centre() const { return content.terrain.bounds().centre(); }
};

// The parts of a decision, in order. Each has a file of its own.
void perceive(Decision& bot);
Plan plan_duel(Decision& bot);
Plan plan_siege(Decision& bot);
Step choose_step(Decision& bot, const Plan& plan);
void choose_cast(Decision& bot, const Plan& plan, const Step& step, Input& input);
void spend_mana(Decision& bot, const Plan& plan, Input& input);

// What both kinds of plan use, in tactics.cpp.

/// How far from an enemy the bot likes to fight.
float fighting_distance(const Decision& bot);

/// Circles the target at a distance, or closes in if it cannot be hit from there.
Plan engage(Decision& bot, const Unit& target, float distance);

/// Whether to break off from the enemy in sight. It does not change its mind from one moment to the next.
bool should_flee(Decision& bot);

/// Moves a goal out of turrets' reach and into the storm's ring.
Vec2 make_safe(const Decision& bot, Vec2 goal);

/// A bot that travels and gets nowhere is torn between two goals. It then sticks to one for a while.
void keep_from_dithering(Decision& bot, Plan& plan);

} // namespace wd
