#include "common/bots/scenario_fight.hpp"

#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"
#include "common/sim/script.hpp"

#include <set>

namespace wd {
namespace {

void check_wizard(const ScriptedWizard& wizard, const std::vector<Spell>& spells, const std::string& where) {
    for (std::size_t input = 0; input < wizard.inputs.size(); ++input)
        if (const std::string& id = wizard.inputs[input].cast; !id.empty() && !find_row(spells, id))
            fail("{}.inputs[{}].cast: unknown spell {}; {}", where, input, quote(id), suggestion(id, ids_of(spells)));
    if (wizard.bot.empty()) return;
    if (wizard.team == Team::neutral) fail("{}.bot: a bot must be on team 1 or 2", where);
    try {
        parse_bot_kind(wizard.bot);
    } catch (const Error& error) {
        fail("{}.bot: {}", where, error.what());
    }
}

} // namespace

Fight start_scenario(Scenario scenario, SharedContent content, const std::string& source_name) {
    std::set<std::string> ids;
    const auto check_id = [&](std::string_view list, std::size_t index, const std::string& id) {
        if (!ids.insert(id).second) fail("{}: {}[{}].id: the id {} is repeated", source_name, list, index, quote(id));
    };
    for (std::size_t index = 0; index < scenario.wizards.size(); ++index) {
        ScriptedWizard& wizard = scenario.wizards[index];
        check_id("wizards", index, wizard.id);
        check_wizard(wizard, content->shared().spells, fmt::format("{}: wizards[{}]", source_name, index));
        std::ranges::stable_sort(wizard.inputs, {}, &ScriptedInput::tick);
    }
    for (std::size_t index = 0; index < scenario.dummies.size(); ++index)
        check_id("dummies", index, scenario.dummies[index].id);
    return {std::move(content), std::make_shared<const Scenario>(std::move(scenario))};
}

Fight open_scenario(const Path& file) {
    Scenario scenario = load_scenario(file);
    SharedContent content =
        scenario_content(load_pack(find_level(scenario.level, folder_of(file))), scenario, file.string());
    return start_scenario(std::move(scenario), std::move(content), file.string());
}

} // namespace wd
