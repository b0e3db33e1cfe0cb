#include "editor/ui/lab/lab_widgets.hpp"

#include "common/core/error.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/document/edits.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/file_browser.hpp"

#include <fmt/core.h>

namespace wd {

bool link(std::string_view words, Color color, std::string_view help) {
    text(words, color);
    if (!ImGui::IsItemHovered()) return false;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y}, ImGui::GetItemRectMax(),
                                        rgba(color));
    tooltip(help);
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

bool start_button(const char* label, Worker& worker, bool is_main) {
    if (!worker.is_busy()) return is_main ? accent_button(label) : ImGui::Button(label);
    const ScopedId id(label);
    if (ImGui::Button(fmt::format("Stop at {:.0f}%###stop", 100 * worker.share_done()).c_str())) worker.stop();
    const Rect box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    ImGui::GetWindowDrawList()->AddRectFilled({box.low.x, box.high.y - 3},
                                              {box.low.x + box.size().x * worker.share_done(), box.high.y},
                                              rgba(palette::accent));
    return false;
}

void apply_measured(UiContext& ui, Lab& lab, std::string_view cause, const std::function<Level()>& measured) {
    if (ui.attempt([&] { ui.document.apply(replace_level(measured()), cause); })) lab.matchup = {};
}

void draw_remarks(const Experiment& experiment, const Names& remarks) {
    for (const std::string& remark : remarks) wrapped_text(remark, palette::accent);
    for (const Override& change : experiment.changes)
        wrapped_text(fmt::format("Applying also sets {} to {}, as the Fights tab had it.", printable(change.path),
                                 printable(change.value)),
                     palette::accent);
}

void column(const char* id, float width, const std::function<void()>& fill) {
    if (ImGui::BeginChild(id, {width, 0})) fill();
    ImGui::EndChild();
    if (width > 0) ImGui::SameLine(0, ImGui::GetFontSize());
}

void export_findings(UiContext& ui, const std::function<Findings()>& make) {
    Findings findings;
    if (!ui.attempt([&] { findings = make(); })) return;
    browse(ui,
           {"Export as .html, .csv or .json",
            ui.folder_to_browse(),
            {".html", ".csv", ".json"},
            findings.title + "-balance"},
           [&ui, findings](const Path& file) {
               attempt_or_alert(ui, "The results are not saved", [&] {
                   if (has_ending(file, ".level.json") || has_ending(file, ".rules.json"))
                       fail("{}: that is the name of a level or a rule set", file.string());
                   write_file(file, has_ending(file, ".json")
                                        ? findings.json
                                        : (has_ending(file, ".csv") ? write_csv(findings.sheet) : as_page(findings)));
                   ui.tell("Exported " + file.string());
               });
           });
}

void export_win_rate(UiContext& ui, Lab& lab) {
    export_findings(ui, [&] {
        Study study(lab.experiment(), {});
        const LiveResults& results = lab.live.results();
        if (results.content != lab.content() || !lab.live.is_current())
            fail("There is no win rate for the level as it is now.");
        study.points.front().tally = results.total;
        study.heat = results.heat;
        return findings_of(study);
    });
}

} // namespace wd
