#include "editor/ui/dialogs.hpp"

#include "common/core/error.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/generator.hpp"
#include "editor/ui/fields.hpp"

#include <imgui_stdlib.h>

#include <utility>

namespace wd {

void draw_dialog(Editor& editor) {
    if (!editor.dialog) return;
    // It is taken out while it runs, since it may open the next.
    Dialog dialog = std::move(*std::exchange(editor.dialog, {}));
    if (!ImGui::IsPopupOpen(dialog.title.c_str())) ImGui::OpenPopup(dialog.title.c_str());
    ImGui::SetNextWindowPos(im(editor.window.size() * Vec2{0.5F, 0.45F}), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(editor.px(dialog.width), editor.window.size().x - 20), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {editor.px(18), editor.px(14)});
    const bool open =
        ImGui::BeginPopupModal(dialog.title.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    bool done = false;
    if (open) {
        text_in(editor.window.fonts().heading, dialog.title);
        done = dialog.body(editor) || editor.dialog ||
               (dialog.dismissible && editor.window.input().pressed(GLFW_KEY_ESCAPE));
        if (done) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (!done) editor.dialog = std::move(dialog);
}

void ask(Editor& editor, std::string title, std::string question, std::vector<Answer> answers) {
    editor.let_go();
    editor.dialog = {
        std::move(title), 520, [question = std::move(question), answers = std::move(answers)](Editor& live) {
            wrapped_text(question);
            ImGui::Spacing();
            const Answer* given =
                live.window.input().pressed(GLFW_KEY_ENTER) && !ImGui::IsWindowAppearing() ? answers.data() : nullptr;
            for (const Answer& answer : answers) {
                const bool first = &answer == answers.data();
                if (!first) ImGui::SameLine();
                if (first ? accent_button(answer.label.c_str()) : ImGui::Button(answer.label.c_str())) given = &answer;
            }
            if (given != nullptr && given->action) given->action(live);
            return given != nullptr;
        }};
}

void offer_recovery(Editor& editor, const Autosave::Orphan& orphan) {
    const auto recover = [orphan](Editor& live) {
        live.attempt([&] {
            const bool shipped = orphan.original.parent_path() == shipped_levels_folder();
            live.open(Autosave::recover(orphan), shipped);
            live.autosave.update(live.document);
            Autosave::forget(orphan);
        });
    };
    const std::string name = orphan.original.empty() ? "a new level" : printable(orphan.original.string(), 400);
    ask(editor, "Recover unsaved work?", fmt::format("The editor stopped while {} had unsaved changes.", name),
        {{"Recover", recover}, {"Not now", {}}, {"Discard them", [orphan](Editor&) { Autosave::forget(orphan); }}});
}

void show_generator(Editor& editor) {
    editor.dialog = {
        "Generate an arena", 420, [recipe = Recipe{}, error = std::string()](Editor& live) mutable {
            for (const FieldRef& field : plain_fields(recipe)) option_row(live, field);
            wrapped_text(error.empty() ? "It replaces the level's objects, as one step that can be undone." : error,
                         error.empty() ? palette::faint : palette::danger);
            const bool generate = accent_button("Generate") ||
                                  (live.window.input().pressed(GLFW_KEY_ENTER) && !ImGui::IsWindowAppearing());
            ImGui::SameLine();
            if (ImGui::Button("Another seed")) recipe.seed = Random(recipe.seed).below(100'000);
            ImGui::SameLine();
            if (ImGui::Button("Cancel")) return true;
            const auto replace = [&](Draft& draft) {
                Level level = generate_level(recipe, draft.setup.shared());
                level.rules = draft.level.rules;
                level.set = draft.level.set;
                level.notes = draft.level.notes;
                draft.level = std::move(level);
                draft.selection.clear();
                draft.mirrored = false;
            };
            if (!generate) return false;
            const bool worked = live.attempt([&] { live.document.apply("Generate an arena", replace); });
            error = live.notice;
            live.to_frame = live.document.level().bounds();
            return worked;
        }};
}

void name_stamp(Editor& editor) {
    if (!editor.attempt([] { make_folder(stamps_folder()); })) return;
    browse(editor, {"Save as a stamp", stamps_folder(), {level_ending}, "stamp"}, [](Editor& live, const Path& file) {
        live.attempt([&] {
            const Level group = extract(live.document.level(), live.document.selection());
            save_level({{group, {}}}, file);
            live.options.stamp = group;
            live.options.stamp_name = short_name(file);
            live.use_tool(Tool::stamp);
        });
    });
}

void choose_rules_file(Editor& editor) {
    const Path folder =
        editor.document.file().empty() ? std::filesystem::current_path() : editor.document.file().parent_path();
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
