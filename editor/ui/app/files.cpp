#include "editor/ui/app/files.hpp"

#include "common/bots/scenario_fight.hpp"
#include "common/core/error.hpp"
#include "common/replay/chunks.hpp"
#include "editor/ui/app/disk_changes.hpp"
#include "editor/ui/app/new_level_dialogs.hpp"
#include "editor/ui/panels/table_exchange.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/file_browser.hpp"

namespace wd {
namespace {

void report_saved(Editor& editor, const std::string& left_out) {
    std::string notice = "Saved " + editor.document.file().string();
    if (!left_out.empty()) notice += ", without what you were typing: " + left_out;
    if (editor.document.has_unsaved_scenario()) notice += ", but not the scenario; Ctrl+Alt+S saves that";
    const std::vector<Problem> on_disk = editor.document.disk_problems();
    if (!on_disk.empty()) notice += ", but not its rule set: " + on_disk.front().message;
    editor.ui.tell(notice);
    editor.ui.status.is_error = !left_out.empty() || !on_disk.empty();
}

void save_to(Editor& editor, const Path& target, const Continuation& then, const std::string& left_out) {
    editor.document.sync_with_disk(true);
    if (const std::vector<Conflict> conflicts = editor.document.conflicts(target); !conflicts.empty()) {
        ask_about(editor.ui, conflicts.front(), [=, &editor] { save_to(editor, target, then, left_out); });
        return;
    }
    if (!attempt_or_alert(editor.ui, "The level is not saved", [&] { editor.document.save_as(target); })) return;
    editor.ui.is_template = false;
    editor.settings.remember(editor.document.file());
    report_saved(editor, left_out);
    editor.ui.attempt([&] { editor.autosave.update(editor.document); });
    if (then) then();
}

/// Applies what is being typed and a path that is being laid, and then goes on, with the reason if that was refused. If
/// applying it raises a question, it goes on only once the answer has changed the document.
void finish_input(Editor& editor, const std::function<void(const std::string& refusal)>& then) {
    const std::function<void()> apply = editor.ui.field.on_done;
    std::string refusal = editor.ui.field.error;
    editor.viewport.tools().current().finish();
    editor.ui.release_input();
    if (apply) {
        editor.ui.tell("");
        editor.ui.attempt(apply);
        if (editor.ui.status.is_error) refusal = editor.ui.status.text;
    }
    editor.document.commit();
    if (!apply || !editor.ui.dialog) {
        then(refusal);
        return;
    }
    editor.ui.dialog->body = [then, question = editor.ui.dialog->body, before = editor.document.revision(), &editor] {
        const bool is_answered = question();
        if (is_answered && editor.document.revision() != before)
            then(editor.ui.status.is_error ? editor.ui.status.text : "");
        return is_answered;
    };
}

std::string suggested_name(const Document& document) {
    if (!document.file().empty()) return short_name(document.file());
    std::string name = lower_case(document.level().name);
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '/'; }, '-');
    return name.empty() ? "untitled" : name;
}

void browse_to_save(Editor& editor, const Continuation& then, const std::string& left_out) {
    browse(editor.ui,
           {"Save as", editor.ui.folder_to_browse(), {level_ending, pack_ending}, suggested_name(editor.document)},
           [=, &editor](const Path& target) { save_to(editor, target, then, left_out); });
}

void write_scenario(Editor& editor, const Path& file) {
    const Path& level = editor.document.file();
    const bool saved = attempt_or_alert(editor.ui, "The scenario is not saved", [&] {
        editor.document.save_scenario_as(
            file, editor.ui.is_template ? short_name(level)
                                        : std::filesystem::proximate(level, folder_of(file)).generic_string());
    });
    if (saved) editor.ui.tell("Saved " + file.string());
}

void guard_scenario(Editor& editor, const Continuation& then) {
    if (!editor.document.has_unsaved_scenario()) {
        then();
        return;
    }
    ask(editor.ui, "Unsaved scenario", "Save the wizards and dummies that you have set up?",
        {{"Save", [then, &editor] { save_scenario(editor, then); }}, {"Discard them", then}, {"Cancel", {}}});
}

/// With its level. Throws an Error, and changes nothing, if either does not open.
void open_scenario_file(Editor& editor, const Path& file) {
    const Fight checked = open_scenario(file);
    const Path level = find_level(checked.scenario()->level, folder_of(file));
    editor.open(Document(open_level(level), {*checked.scenario(), std::filesystem::absolute(file)}), is_shipped(level));
    editor.lab.start_preview(0);
}

} // namespace

void guard_unsaved(Editor& editor, const Continuation& then) {
    const Continuation go_on = [then, &editor] { guard_scenario(editor, then); };
    finish_input(editor, [go_on, &editor](const std::string& /*refusal*/) {
        // What was deleted a moment ago may have its last copy here.
        editor.document.sync_with_disk(true);
        if (!editor.document.is_modified()) {
            go_on();
            return;
        }
        const std::vector<Problem> on_disk = editor.document.disk_problems();
        ask(editor.ui, "Unsaved changes",
            "Save the changes to this level first?" + (on_disk.empty() ? "" : "\n\n" + describe(on_disk.front())),
            {{"Save", [go_on, &editor] { save(editor, go_on); }}, {"Discard them", go_on}, {"Cancel", {}}});
    });
}

LevelFile blank_level() {
    LevelFile blank;
    blank.pack.level.width = 2400;
    blank.pack.level.height = 1600;
    reload_rules(blank);
    return blank;
}

void new_level(Editor& editor, LevelFile blank) {
    guard_unsaved(editor, [blank = std::move(blank), &editor] { editor.open(Document(blank), false); });
}

void open_file(Editor& editor, const Path& file, bool as_template) {
    if (has_ending(file, replay_ending))
        editor.playtest = {.replay = file};
    else if (has_ending(file, ".tmx"))
        offer_map(editor, file);
    else if (has_ending(file, ".csv") || has_ending(file, ".tsv"))
        attempt_or_alert(editor.ui, "The table does not open",
                         [&] { offer_table(editor.ui, editor.tables.focus, read_file(file), file.string()); });
    else
        guard_unsaved(editor, [=, &editor] {
            attempt_or_alert(editor.ui, "The file does not open", [&] {
                if (has_ending(file, scenario_ending))
                    open_scenario_file(editor, file);
                else
                    editor.open(Document(open_level(file)), as_template);
            });
        });
}

void save(Editor& editor, const Continuation& then) {
    finish_input(editor, [then, &editor](const std::string& refusal) {
        if (editor.ui.is_template || editor.document.file().empty())
            browse_to_save(editor, then, refusal);
        else
            save_to(editor, Path(editor.document.file()), then, refusal);
    });
}

void save_as(Editor& editor, const Continuation& then) {
    finish_input(editor, [then, &editor](const std::string& refusal) { browse_to_save(editor, then, refusal); });
}

void save_scenario(Editor& editor, const Continuation& then) {
    editor.document.sync_with_disk(true);
    // A scenario names its level's file, so that must hold what is on the screen.
    if (editor.document.is_modified() || editor.document.file().empty() ||
        !std::filesystem::exists(editor.document.file())) {
        ask(editor.ui, "Save the level first", "A scenario refers to its level's file.",
            {{"Save the level", [then, &editor] { save(editor, [then, &editor] { save_scenario(editor, then); }); }},
             {"Cancel", {}}});
        return;
    }
    const Path& known = editor.document.scenario_file();
    browse(editor.ui,
           {"Save the scenario",
            known.empty() ? editor.ui.folder_to_browse() : known.parent_path(),
            {scenario_ending},
            short_name(known.empty() ? editor.document.file() : known)},
           [then, &editor](const Path& file) {
               write_scenario(editor, file);
               if (then && !editor.document.has_unsaved_scenario()) then();
           });
}

void export_pack(Editor& editor) {
    const auto write = [&editor](const Path& target) {
        if (attempt_or_alert(editor.ui, "The pack is not saved", [&] { editor.document.export_pack(target); }))
            editor.ui.tell("Exported " + target.string());
    };
    finish_input(editor, [write, &editor](const std::string& /*refusal*/) {
        browse(editor.ui,
               {"Export a pack", editor.ui.folder_to_browse(), {pack_ending}, suggested_name(editor.document)}, write);
    });
}

void browse_to_open(Editor& editor) {
    browse(editor.ui, {"Open", editor.ui.folder_to_browse(), {level_ending, pack_ending, scenario_ending}},
           [&editor](const Path& file) { open_file(editor, file); });
}

} // namespace wd
