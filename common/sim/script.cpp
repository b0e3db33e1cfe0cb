#include "common/sim/script.hpp"

#include "common/checks/problem.hpp"

namespace wd {

SharedContent scenario_content(Pack pack, const Scenario& scenario, const std::string& source_name) {
    SharedContent content = make_content(resolve(std::move(pack), scenario.set));
    std::vector<Problem> problems = find_problems(content->setup, content->terrain);
    std::erase_if(problems, [](const Problem& problem) { return problem.where.starts_with("spawn_zones"); });
    require_playable(problems, source_name);
    return content;
}

World stage_scenario(const Scenario& scenario, const Content& content) {
    constexpr float default_dummy_health = 100;
    World world = empty_world(content, scenario.seed);
    for (const ScriptedWizard& scripted : scenario.wizards) {
        const Rules& rules = content.rules(scripted.team);
        Wizard& wizard = add_wizard(world, content, scripted.team, position_of(scripted));
        wizard.health = scripted.health.value_or(wizard.health);
        wizard.mana = std::min(scripted.mana.value_or(rules.wizard.mana), rules.wizard.mana);
        wizard.zoom = wizard.zoom_goal =
            bounded(scripted.zoom.value_or(wizard.zoom), rules.view.zoom_min, rules.view.zoom_max);
    }
    for (const Dummy& dummy : scenario.dummies)
        add_dummy(world, content, dummy.team, position_of(dummy), dummy.health.value_or(default_dummy_health));
    return world;
}

void follow_script(const ScriptedWizard& wizard, Tick now, const Rules& rules, Input& input) {
    for (const ScriptedInput& scripted : std::ranges::equal_range(wizard.inputs, now, {}, &ScriptedInput::tick)) {
        if (scripted.move) input.set_move(*scripted.move);
        if (scripted.aim) input.set_aim(*scripted.aim);
        if (scripted.zoom) input.ask_zoom(*scripted.zoom);
        if (scripted.shield) input.shield = *scripted.shield;
        if (const auto spell = find_row(rules.spells, scripted.cast)) input.cast = static_cast<SpellIndex>(*spell);
    }
}

} // namespace wd
