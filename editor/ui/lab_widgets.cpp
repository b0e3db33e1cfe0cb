#include "editor/ui/lab_widgets.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/fields.hpp"
#include "editor/ui/files.hpp"
#include "editor/ui/icons.hpp"

#include <imgui_stdlib.h>

namespace wd {
namespace {

void watch(Editor& editor, std::size_t index) {
    const Readings& readings = editor.lab.live.readings();
    editor.preview.start(fight_of(readings.batch, readings.content, static_cast<int>(index)), static_cast<int>(index));
    editor.tell(fmt::format("Fight {} of the batch. Click again for another.", index + 1));
}

/// The words of the search may come in any order.
bool matches(const std::string& path, const std::string& search) {
    const std::string lowered = lower_case(path);
    return std::ranges::all_of(
        split(search, ' '), [&](std::string_view word) { return lowered.find(lower_case(word)) != std::string::npos; });
}

/// The inside of a combo box.
std::optional<std::string> pick_knob(Editor& editor) {
    if (ImGui::IsWindowAppearing()) {
        editor.knob_search.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(editor.px(320));
    const bool entered = ImGui::InputTextWithHint("##search", "Search, as in: red radius", &editor.knob_search,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    std::optional<std::string> picked;
    ImGui::BeginChild("knobs", {editor.px(320), editor.px(200)});
    int shown = 0;
    for (const Knob& knob : all_knobs(editor.document.setup())) {
        if (!matches(knob.path, editor.knob_search) || ++shown > 400) continue;
        const ScopedId id(knob.path);
        if (plain_selectable(fmt::format("{} = {}", printable(knob.path), knob.value), false) ||
            (entered && shown == 1))
            picked = knob.path;
        tooltip(knob.info->help);
    }
    ImGui::EndChild();
    if (picked) ImGui::CloseCurrentPopup();
    return picked;
}

void choose_side(std::string& path) {
    constexpr std::array<std::string_view, 3> prefixes{"", "team1.", "team2."};
    constexpr std::array<std::string_view, 3> sides{"both", "team 1", "team 2"};
    auto side = static_cast<std::uint8_t>(path.starts_with(prefixes[1]) ? 1 : (path.starts_with(prefixes[2]) ? 2 : 0));
    const std::size_t old_length = prefixes[side].size();
    ImGui::SetNextItemWidth(-1);
    if (word_combo("##side", side, sides)) path.replace(0, old_length, prefixes[side]);
    tooltip("Whose value it is. On a fair level, only one team's own value can move the win rate.");
}

void edit_numbers(Editor& editor, Bounds& bounds, bool with_steps) {
    const bool has_side = !bounds.path.starts_with("level.");
    if (!ImGui::BeginTable("numbers", 2 + (with_steps ? 1 : 0) + (has_side ? 1 : 0))) return;
    const std::vector<FieldRef> fields = plain_fields(bounds);
    for (std::size_t index = 1; index < (with_steps ? 4U : 3U); ++index)
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, index == 3 ? 0.6F : 1);
    if (has_side) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1.8F);
    for (const FieldRef& field : std::span(fields).subspan(1, with_steps ? 3 : 2)) {
        ImGui::TableNextColumn();
        edit_field(editor, field, [&](const std::string& value) { field.assign(value); });
    }
    if (has_side && ImGui::TableNextColumn()) choose_side(bounds.path);
    ImGui::EndTable();
}

void add_bounds(Editor& editor, std::vector<Bounds>& chosen, const std::string& path) {
    if (std::ranges::count(chosen, path, &Bounds::path) == 0)
        editor.attempt([&] { chosen.push_back(usual_bounds(find_knob(editor.document.setup(), path))); });
}

} // namespace

void watch_next(Editor& editor, const std::function<bool(const Tally&)>& test) {
    const std::vector<Tally>& fights = editor.lab.live.readings().fights;
    const std::size_t first = editor.preview.is_on() ? editor.preview.fight() + 1 : 0;
    for (std::size_t passed = 0; passed < fights.size(); ++passed) {
        if (const std::size_t index = (first + passed) % fights.size(); test(fights[index])) {
            watch(editor, index);
            return;
        }
    }
    editor.tell("No fight of the batch went that way.");
}

void watch_best(Editor& editor, const std::function<double(const Tally&)>& score) {
    const std::vector<Tally>& fights = editor.lab.live.readings().fights;
    std::vector<double> scores(fights.size());
    std::ranges::transform(fights, scores.begin(), score);
    std::ranges::sort(scores, std::greater{});
    // Any of the top fiftieth will do, so that a second click has another to show.
    const double enough = scores.empty() ? 0 : scores[scores.size() / 50];
    watch_next(editor, [&](const Tally& fight) { return score(fight) >= enough && score(fight) > 0; });
}

bool link(std::string_view words, Color color, std::string_view help) {
    text(words, color);
    if (!ImGui::IsItemHovered()) return false;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y}, ImGui::GetItemRectMax(),
                                        rgba(color));
    tooltip(help);
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void edit_bounds(Editor& editor, std::vector<Bounds>& chosen, std::size_t most, bool with_steps) {
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const ScopedId id(index);
        const bool removed = icon_button(icon::remove, "Leave this value out");
        ImGui::SameLine(0, 0);
        ImGui::AlignTextToFramePadding();
        text(printable(chosen[index].path));
        edit_numbers(editor, chosen[index], with_steps);
        if (removed) chosen.erase(chosen.begin() + static_cast<std::ptrdiff_t>(index));
    }
    ImGui::SetNextItemWidth(-1);
    if (chosen.size() >= most || !ImGui::BeginCombo("##add", chosen.empty() ? "Choose a value..." : "Add a value...",
                                                    ImGuiComboFlags_HeightLargest))
        return;
    if (const std::optional<std::string> path = pick_knob(editor)) add_bounds(editor, chosen, *path);
    ImGui::EndCombo();
}

void sweep_value(Editor& editor, const std::string& path) {
    editor.lab.sweep_axes.clear();
    add_bounds(editor, editor.lab.sweep_axes, path);
    editor.lab.tab_to_show = LabTab::sweep;
}

void draw_lab_items(Editor& editor, const std::string& path) {
    if (ImGui::MenuItem("Sweep this value")) sweep_value(editor, path);
    if (ImGui::MenuItem("Let the tuner change it", nullptr, false, editor.lab.tuned.size() < max_tuned_values)) {
        add_bounds(editor, editor.lab.tuned, path);
        editor.lab.tab_to_show = LabTab::tuner;
    }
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

void column(const char* id, float width, const std::function<void()>& fill) {
    if (ImGui::BeginChild(id, {width, 0})) fill();
    ImGui::EndChild();
    if (width > 0) ImGui::SameLine(0, ImGui::GetFontSize());
}

} // namespace wd
