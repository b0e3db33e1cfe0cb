#include "common/sim/script.hpp"

#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"

#include <set>

namespace wd {
namespace {

constexpr float default_dummy_health = 100;

/// A scenario places its own wizards, so it may use a level that has no spawn zone.
SharedContent scenario_content(Pack pack, const Scenario& scenario, const std::string& source_name) {
    SharedContent content = make_content(resolve(std::move(pack), scenario.set));
    std::vector<Problem> problems = find_problems(content->setup, content->terrain);
    std::erase_if(problems, [](const Problem& problem) { return problem.where.starts_with("spawn_zones"); });
    require_playable(problems, source_name);
    return content;
}

} // namespace

Script::Script(Scenario scenario, Pack pack, const std::string& source_name)
    : scenario_(std::move(scenario)), content_(scenario_content(std::move(pack), scenario_, source_name)),
      world_(empty_world(*content_, scenario_.seed)), first_dummy_(world_.minions.size()),
      next_input_(scenario_.wizards.size()) {
    check_names(source_name);
    for (ScriptedWizard& scripted : scenario_.wizards) {
        std::ranges::stable_sort(scripted.inputs, {}, &ScriptedInput::tick);
        const Rules& rules = content_->rules(scripted.team);
        Wizard& wizard = add_wizard(world_, *content_, scripted.team, position_of(scripted));
        wizard.health = scripted.health.value_or(wizard.health);
        wizard.mana = std::min(scripted.mana.value_or(rules.wizard.mana), rules.wizard.mana);
        wizard.zoom = wizard.zoom_goal =
            bounded(scripted.zoom.value_or(wizard.zoom), rules.view.zoom_min, rules.view.zoom_max);
        inputs_.emplace_back().set_aim(wizard.at);
    }
    for (const Dummy& dummy : scenario_.dummies)
        add_dummy(world_, *content_, dummy.team, position_of(dummy), dummy.health.value_or(default_dummy_health));
}

void Script::check_names(const std::string& source_name) const {
    std::set<std::string_view> ids;
    const auto check_id = [&](std::string_view list, std::size_t index, const std::string& id) {
        if (!ids.insert(id).second) fail("{}: {}[{}].id: the id {} is repeated", source_name, list, index, quote(id));
    };
    const std::vector<Spell>& spells = content_->shared().spells;
    for (std::size_t wizard = 0; wizard < scenario_.wizards.size(); ++wizard) {
        check_id("wizards", wizard, scenario_.wizards[wizard].id);
        const std::vector<ScriptedInput>& inputs = scenario_.wizards[wizard].inputs;
        for (std::size_t input = 0; input < inputs.size(); ++input)
            if (const std::string& id = inputs[input].cast; !id.empty() && !find_row(spells, id))
                fail("{}: wizards[{}].inputs[{}].cast: unknown spell {}; {}", source_name, wizard, input, quote(id),
                     suggestion(id, ids_of(spells)));
    }
    for (std::size_t dummy = 0; dummy < scenario_.dummies.size(); ++dummy)
        check_id("dummies", dummy, scenario_.dummies[dummy].id);
}

void Script::apply(const ScriptedInput& scripted, Input& input) const {
    if (scripted.move) input.set_move(*scripted.move);
    if (scripted.aim) input.set_aim(*scripted.aim);
    if (scripted.zoom) input.ask_zoom(*scripted.zoom);
    if (scripted.shield) input.shield = *scripted.shield;
    if (const auto spell = find_row(content_->shared().spells, scripted.cast))
        input.cast = static_cast<SpellIndex>(*spell);
}

void Script::advance() {
    for (std::size_t index = 0; index < inputs_.size(); ++index) {
        const std::vector<ScriptedInput>& script = scenario_.wizards[index].inputs;
        inputs_[index] = inputs_[index].held();
        for (std::size_t& next = next_input_[index]; next < script.size() && script[next].tick <= world_.tick; ++next)
            apply(script[next], inputs_[index]);
    }
    step(world_, *content_, inputs_);
}

const std::string* Script::name_of(UnitId unit) const {
    if (unit.kind == UnitKind::wizard) return &scenario_.wizards[unit.index].id;
    if (unit.kind == UnitKind::minion && unit.index >= first_dummy_)
        return &scenario_.dummies[unit.index - first_dummy_].id;
    return nullptr;
}

Script open_script(const Path& file) {
    Scenario scenario = load_scenario(file);
    Pack pack = load_pack(find_level(scenario.level, file.parent_path()));
    return {std::move(scenario), std::move(pack), file.string()};
}

} // namespace wd
