#pragma once

#include "common/content/scenario.hpp"
#include "common/core/tick.hpp"

// Setting up a scenario by hand. Its actors are its wizards and its dummies, and each has a unique id.
namespace wd {

enum class ActorKind : std::uint8_t { wizard, dummy };

inline Scenario blank_scenario() { return {.ticks = 30 * ticks_per_second}; }
inline bool has_actors(const Scenario& scenario) { return !scenario.wizards.empty() || !scenario.dummies.empty(); }

/// Calls `visit(actor)` for each dummy and then each wizard.
template <class AnyScenario, class Visit> void each_actor(AnyScenario& scenario, const Visit& visit) {
    for (auto& dummy : scenario.dummies) visit(dummy);
    for (auto& wizard : scenario.wizards) visit(wizard);
}

/// Calls `visit(actor)` for the one with that id, if there is one.
template <class AnyScenario, class Visit>
void with_actor(AnyScenario& scenario, std::string_view id, const Visit& visit) {
    each_actor(scenario, [&](auto& actor) {
        if (actor.id == id) visit(actor);
    });
}

/// Returns its id. Throws an Error if there is no room for another.
std::string add_actor(Scenario& scenario, ActorKind kind, Team team, Vec2 at);

void remove_actor(Scenario& scenario, const std::string& id);

/// Throws an Error for a value that the field refuses.
void set_actor_field(Scenario& scenario, std::string_view id, std::string_view key, std::string_view value);

} // namespace wd
