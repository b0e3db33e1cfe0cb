#pragma once

#include "common/content/scenario.hpp"
#include "common/sim/world.hpp"

namespace wd {

/// Applies the scenario's `set`, and throws an Error after `source_name` if the level cannot be played. A scenario
/// places its own wizards, so the level needs no spawn zone.
SharedContent scenario_content(Pack pack, const Scenario& scenario, const std::string& source_name);

/// Tick 0. The wizards keep the scenario's order, and its dummies are the last of the minions.
World stage_scenario(const Scenario& scenario, const Content& content);

/// Lays what the wizard is told to do at that tick over `input`. Its inputs must be in order.
void follow_script(const ScriptedWizard& wizard, Tick now, const Rules& rules, Input& input);

} // namespace wd
