#include "editor/document/row_edits.hpp"
#include "editor/ui/shell/dialogs.hpp"

#include <fmt/core.h>

namespace wd {

void choose_rules_file(Editor& editor) {
    const Path folder =
        editor.document.file().empty() ? std::filesystem::current_path() : folder_of(editor.document.file());
    browse(editor, {"Use a rule set", folder, {rules_ending}}, [folder](Editor& live, const Path& file) {
        live.attempt([&] { live.document.use_rules(std::filesystem::proximate(file, folder).generic_string()); });
    });
}

void use_own_rules(Editor& editor) {
    editor.edit("Copy the rule set", [](Draft& draft) { draft.level.rules = unsaved_rules; });
    editor.scope = Scope::shared;
    editor.tell("The level has its own rule set now. Saving writes it beside the level.");
}

std::string describe_sharing(const Document& document, const std::vector<Path>& others) {
    Names names;
    for (const Path& file : others) names.push_back(printable(short_name(file)));
    const std::string& rules = document.level().rules;
    if (has_ending(rules, ".json"))
        return fmt::format("Saving rewrites {}{}", printable(rules),
                           names.empty() ? "." : ", also used by " + joined(names, ", "));
    return fmt::format("Saving changes the shipped set {} for all its levels: {}", quote(rules), joined(names, ", "));
}

void edit_rows(Editor& editor, const std::string& label, const Edit& change) {
    if (editor.scope == Scope::shared || editor.document.level().rules == unsaved_rules) {
        editor.edit(label, change);
        return;
    }
    const auto go_on = [=](Editor& live) {
        live.scope = Scope::shared;
        live.edit(label, change);
    };
    const auto copy_first = [=](Editor& live) {
        use_own_rules(live);
        go_on(live);
    };
    ask(editor, "Rows belong to the rule set", describe_sharing(editor.document, levels_sharing_rules(editor.document)),
        {{"Give this level a copy", copy_first}, {"Change the shared set", go_on}, {"Cancel", {}}});
}

} // namespace wd
