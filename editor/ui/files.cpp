#include "editor/ui/files.hpp"

#include "common/core/error.hpp"
#include "common/replay/chunks.hpp"
#include "editor/ui/dialogs.hpp"

namespace wd {
namespace {

void save_to(Editor& editor, const Path& target, const Then& then) {
    if (!insist(editor, "The level is not saved", [&] { editor.document.save_as(target); })) return;
    editor.is_template = false;
    editor.settings.remember(editor.document.file());
    editor.autosave.discard();
    editor.tell("Saved " + editor.document.file().string());
    if (then) then(editor);
}

std::string suggested_name(const Document& document) {
    if (!document.file().empty()) return short_name(document.file());
    std::string name = lower_case(document.level().name);
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '/'; }, '-');
    return name.empty() ? "untitled" : name;
}

void reload(Editor& editor) {
    editor.let_go();
    if (insist(editor, "The file on disk does not open", [&] { editor.document.reload(); }))
        editor.tell("Reloaded, because it changed on disk. Undo brings back what was here.");
    else
        editor.document.ignore_disk();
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
    editor.let_go();
    editor.document.commit();
    const Then go_on = [then](Editor& live) { guard_cast(live, then); };
    if (!editor.document.is_modified()) {
        go_on(editor);
        return;
    }
    ask(editor, "Unsaved changes", "Save the changes to this level first?",
        {{"Save", [go_on](Editor& live) { save(live, go_on); }}, {"Discard them", go_on}, {"Cancel", {}}});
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
    editor.let_go();
    if (editor.is_template || editor.document.file().empty())
        save_as(editor, then);
    else if (!editor.document.has_changed_on_disk())
        save_to(editor, editor.document.file(), then);
    else
        check_disk(editor);
}

void save_as(Editor& editor, const Then& then) {
    editor.let_go();
    browse(editor, {"Save as", folder_to_browse(editor), {level_ending, pack_ending}, suggested_name(editor.document)},
           [then](Editor& live, const Path& target) { save_to(live, target, then); });
}

void export_pack(Editor& editor) {
    browse(editor, {"Export a pack", folder_to_browse(editor), {pack_ending}, suggested_name(editor.document)},
           [](Editor& live, const Path& target) {
               if (insist(live, "The pack is not saved", [&] { live.document.export_pack(target); }))
                   live.tell("Exported " + target.string());
           });
}

void browse_to_open(Editor& editor) {
    browse(editor, {"Open", folder_to_browse(editor), {level_ending, pack_ending, scenario_ending}},
           [](Editor& live, const Path& file) { open_file(live, file); });
}

bool check_disk(Editor& editor) {
    if (!editor.document.has_changed_on_disk()) return false;
    if (!editor.document.is_modified()) {
        reload(editor);
        return true;
    }
    ask(editor, "Changed on disk", "Something else has changed this level or its rule set, and you have unsaved edits.",
        {{"Keep my edits", [](Editor& live) { live.document.ignore_disk(); }}, {"Load from disk", reload}});
    editor.dialog->dismissible = false;
    return true;
}

void offer_recovery(Editor& editor, const Autosave::Orphan& orphan) {
    const auto recover = [orphan](Editor& live) {
        live.attempt([&] {
            live.open(Autosave::recover(orphan), is_shipped(orphan.original));
            live.cast = Autosave::recover_cast(orphan);
            live.autosave.update(live.document, live.cast);
            Autosave::forget(orphan);
        });
    };
    const std::string name = orphan.original.empty() ? "a new level" : printable(orphan.original.string(), 400);
    ask(editor, "Recover unsaved work?", fmt::format("The editor stopped while {} had unsaved changes.", name),
        {{"Recover", recover}, {"Not now", {}}, {"Discard them", [orphan](Editor&) { Autosave::forget(orphan); }}});
}

} // namespace wd
