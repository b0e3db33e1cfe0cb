#include "common/core/error.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/lab/lab_widgets.hpp"

namespace wd {

void export_findings(Editor& editor, const std::function<Findings()>& make) {
    Findings findings;
    if (!editor.attempt([&] { findings = make(); })) return;
    browse(editor,
           {"Export as .html, .csv or .json",
            folder_to_browse(editor),
            {".html", ".csv", ".json"},
            findings.title + "-balance"},
           [findings](Editor& live, const Path& file) {
               insist(live, "The results are not saved", [&] {
                   if (has_ending(file, ".level.json") || has_ending(file, ".rules.json"))
                       fail("{}: that is the name of a level or a rule set", file.string());
                   write_file(file, has_ending(file, ".json")
                                        ? findings.json
                                        : (has_ending(file, ".csv") ? write_csv(findings.sheet) : as_page(findings)));
                   live.tell("Exported " + file.string());
               });
           });
}

void export_win_rate(Editor& editor) {
    export_findings(editor, [&] {
        Study study(editor.lab.experiment(editor.document), {});
        const Readings& readings = editor.lab.live.readings();
        if (readings.content != editor.lab.content(editor.document) || !editor.lab.live.is_current())
            fail("There is no win rate for the level as it is now.");
        study.points.front().tally = readings.total;
        study.heat = readings.heat;
        return findings_of(study);
    });
}

} // namespace wd
