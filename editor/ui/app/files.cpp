#include "editor/ui/app/files.hpp"

#include "common/core/error.hpp"
#include "common/replay/chunks.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/viewport/tools.hpp"

namespace wd {
namespace {

void report_saved(Editor& editor, const std::string& left_out) {
    std::string notice = "Saved " + editor.document.file().string();
    if (!left_out.empty()) notice += ", without what you were typing: " + left_out;
    if (editor.cast.is_modified()) notice += ", but not the scenario; Ctrl+Alt+S saves that";
    const std::vector<Problem> on_disk = editor.document.disk_problems();
    if (!on_disk.empty()) notice += ", but not its rule set: " + on_disk.front().message;
    editor.tell(notice);
    editor.notice_is_error = !left_out.empty() || !on_disk.empty();
}

void save_to(Editor& editor, const Path& target, const Then& then, const std::string& left_out) {
    editor.document.sync_with_disk(true);
    if (const std::vector<Conflict> conflicts = editor.document.conflicts(target); !conflicts.empty()) {
        ask_about(editor, conflicts.front(), [=](Editor& live) { save_to(live, target, then, left_out); });
        return;
    }
    if (!insist(editor, "The level is not saved", [&] { editor.document.save_as(target); })) return;
    editor.is_template = false;
    editor.settings.remember(editor.document.file());
    report_saved(editor, left_out);
    editor.attempt([&] { editor.autosave.update(editor.document, editor.cast); });
    if (then) then(editor);
}

/// Applies what is being typed and a lane that is being laid, and then goes on, with the reason if that was refused. If
/// applying it raises a question, it goes on only once the answer has changed the document.
void finish_input(Editor& editor, const std::function<void(Editor&, const std::string& refusal)>& then) {
    const std::function<void()> apply = editor.field.on_done;
    std::string refusal = editor.field.error;
    finish_lane(editor);
    editor.let_go();
    if (apply) {
        editor.tell("");
        editor.attempt(apply);
        if (editor.notice_is_error) refusal = editor.notice;
    }
    editor.document.commit();
    if (!apply || !editor.dialog) {
        then(editor, refusal);
        return;
    }
    editor.dialog->body = [then, question = editor.dialog->body, before = editor.document.revision()](Editor& live) {
        const bool is_answered = question(live);
        if (is_answered && live.document.revision() != before) then(live, live.notice_is_error ? live.notice : "");
        return is_answered;
    };
}

std::string suggested_name(const Document& document) {
    if (!document.file().empty()) return short_name(document.file());
    std::string name = lower_case(document.level().name);
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '/'; }, '-');
    return name.empty() ? "untitled" : name;
}

void browse_to_save(Editor& editor, const Then& then, const std::string& left_out) {
    browse(editor, {"Save as", folder_to_browse(editor), {level_ending, pack_ending}, suggested_name(editor.document)},
           [=](Editor& live, const Path& target) { save_to(live, target, then, left_out); });
}

} // namespace

bool insist(Editor& editor, const std::string& title, const std::function<void()>& action) {
    if (editor.attempt(action)) return true;
    ask(editor, title, editor.notice, {{"OK", {}}});
    return false;
}

Path folder_to_browse(Editor& editor) {
    if (!editor.is_template && !editor.document.file().empty()) return editor.document.file().parent_path();
    editor.attempt([] { make_folder(user_levels_folder()); });
    return user_levels_folder();
}

void guard_unsaved(Editor& editor, const Then& then) {
    const Then go_on = [then](Editor& live) { guard_cast(live, then); };
    finish_input(editor, [go_on](Editor& typed, const std::string& /*refusal*/) {
        // What was deleted a moment ago may have its last copy here.
        typed.document.sync_with_disk(true);
        if (!typed.document.is_modified()) {
            go_on(typed);
            return;
        }
        const std::vector<Problem> on_disk = typed.document.disk_problems();
        ask(typed, "Unsaved changes",
            "Save the changes to this level first?" + (on_disk.empty() ? "" : "\n\n" + describe(on_disk.front())),
            {{"Save", [go_on](Editor& live) { save(live, go_on); }}, {"Discard them", go_on}, {"Cancel", {}}});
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
    guard_unsaved(editor, [blank = std::move(blank)](Editor& live) { live.open(Document(blank), false); });
}

void open_file(Editor& editor, const Path& file, bool as_template) {
    if (has_ending(file, replay_ending))
        editor.playtest = {.replay = file};
    else if (has_ending(file, ".tmx"))
        offer_map(editor, file);
    else if (has_ending(file, ".csv") || has_ending(file, ".tsv"))
        insist(editor, "The table does not open", [&] { offer_table(editor, read_file(file), file.string()); });
    else
        guard_unsaved(editor, [=](Editor& live) {
            insist(live, "The file does not open", [&] {
                if (has_ending(file, scenario_ending))
                    open_scenario_file(live, file);
                else
                    live.open(Document(open_level(file)), as_template);
            });
        });
}

void save(Editor& editor, const Then& then) {
    finish_input(editor, [then](Editor& live, const std::string& refusal) {
        if (live.is_template || live.document.file().empty())
            browse_to_save(live, then, refusal);
        else
            save_to(live, Path(live.document.file()), then, refusal);
    });
}

void save_as(Editor& editor, const Then& then) {
    finish_input(editor, [then](Editor& live, const std::string& refusal) { browse_to_save(live, then, refusal); });
}

void export_pack(Editor& editor) {
    const auto write = [](Editor& live, const Path& target) {
        if (insist(live, "The pack is not saved", [&] { live.document.export_pack(target); }))
            live.tell("Exported " + target.string());
    };
    finish_input(editor, [write](Editor& live, const std::string& /*refusal*/) {
        browse(live, {"Export a pack", folder_to_browse(live), {pack_ending}, suggested_name(live.document)}, write);
    });
}

void browse_to_open(Editor& editor) {
    browse(editor, {"Open", folder_to_browse(editor), {level_ending, pack_ending, scenario_ending}},
           [](Editor& live, const Path& file) { open_file(live, file); });
}

} // namespace wd
