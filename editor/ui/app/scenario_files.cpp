#include "common/bots/scenario_fight.hpp"
#include "common/content/json.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/app/files.hpp"

namespace wd {
namespace {

void write_scenario(Editor& editor, const Path& file) {
    const bool saved = insist(editor, "The scenario is not saved", [&] {
        Scenario scenario = editor.cast.scenario;
        const Path& level = editor.document.file();
        scenario.level = editor.is_template ? short_name(level)
                                            : std::filesystem::proximate(level, folder_of(file)).generic_string();
        write_file(file, to_json(scenario));
    });
    if (!saved) return;
    editor.cast.saved = editor.cast.scenario;
    editor.cast.file = file;
    editor.tell("Saved " + file.string());
}

} // namespace

void save_scenario(Editor& editor, const Then& then) {
    editor.document.sync_with_disk(true);
    // A scenario names its level's file, so that must hold what is on the screen.
    if (editor.document.is_modified() || editor.document.file().empty() ||
        !std::filesystem::exists(editor.document.file())) {
        ask(editor, "Save the level first", "A scenario refers to its level's file.",
            {{"Save the level",
              [then](Editor& live) { save(live, [then](Editor& later) { save_scenario(later, then); }); }},
             {"Cancel", {}}});
        return;
    }
    const Path& known = editor.cast.file;
    browse(editor,
           {"Save the scenario",
            known.empty() ? folder_to_browse(editor) : known.parent_path(),
            {scenario_ending},
            short_name(known.empty() ? editor.document.file() : known)},
           [then](Editor& live, const Path& file) {
               write_scenario(live, file);
               if (then && !live.cast.is_modified()) then(live);
           });
}

void guard_cast(Editor& editor, const Then& then) {
    if (!editor.cast.is_modified()) {
        then(editor);
        return;
    }
    ask(editor, "Unsaved scenario", "Save the wizards and dummies that you have set up?",
        {{"Save", [then](Editor& live) { save_scenario(live, then); }}, {"Discard them", then}, {"Cancel", {}}});
}

void open_scenario_file(Editor& editor, const Path& file) {
    const Fight checked = open_scenario(file);
    const Path level = find_level(checked.scenario()->level, folder_of(file));
    editor.open(Document(open_level(level)), is_shipped(level));
    editor.cast = {*checked.scenario(), std::filesystem::absolute(file)};
    editor.start_preview(0);
}

} // namespace wd
