#include "editor/ui/lab/parameter_picker.hpp"

#include "common/content/paths.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/icons.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace wd {
namespace {

/// The inside of a combo box.
std::optional<std::string> pick_parameter(UiContext& ui, Lab& lab) {
    if (ImGui::IsWindowAppearing()) {
        lab.search.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ui.px(320));
    const bool entered = ImGui::InputTextWithHint("##search", "Search, as in: red radius", &lab.search,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    std::optional<std::string> picked;
    ImGui::BeginChild("parameters", {ui.px(320), ui.px(200)});
    int shown = 0;
    for (const Parameter& parameter : all_parameters(ui.document.setup())) {
        if (!matches_search(parameter.path, lab.search) || ++shown > 400) continue;
        const ScopedId id(parameter.path);
        if (plain_selectable(fmt::format("{} = {}", printable(parameter.path), parameter.value), false) ||
            (entered && shown == 1))
            picked = parameter.path;
        tooltip(parameter.info->help);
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

void choose_twins(bool& with_twin) {
    constexpr std::array<std::string_view, 2> choices{"alone", "twins"};
    std::uint8_t choice = with_twin ? 1 : 0;
    ImGui::SetNextItemWidth(-1);
    if (word_combo("##twins", choice, choices)) with_twin = choice == 1;
    tooltip("Whether its twin changes with it. Then the level stays symmetric, and the win rate even.");
}

void edit_numbers(UiContext& ui, ParameterBounds& bounds, bool with_steps) {
    const Level& level = ui.document.level();
    const bool of_level = ScopedPath(bounds.path).of_level;
    const bool has_side = of_level ? level.symmetry != Symmetry::none && object_at(level, bounds.path)
                                   : !has_one_value_for_all(bounds.path);
    if (!ImGui::BeginTable("numbers", 2 + (with_steps ? 1 : 0) + (has_side ? 1 : 0))) return;
    const std::vector<FieldRef> fields = plain_fields(bounds);
    for (std::size_t index = 1; index < (with_steps ? 4U : 3U); ++index)
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, index == 3 ? 0.6F : 1);
    if (has_side) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1.8F);
    for (const FieldRef& field : std::span(fields).subspan(1, with_steps ? 3 : 2)) {
        ImGui::TableNextColumn();
        edit_field(ui, field, [&](const std::string& value) { field.assign(value); });
    }
    if (has_side && ImGui::TableNextColumn()) {
        if (of_level)
            choose_twins(bounds.with_twin);
        else
            choose_side(bounds.path);
    }
    ImGui::EndTable();
}

void add_bounds(UiContext& ui, std::vector<ParameterBounds>& chosen, const std::string& path) {
    if (std::ranges::count(chosen, path, &ParameterBounds::path) == 0)
        ui.attempt([&] { chosen.push_back(usual_bounds(find_parameter(ui.document.setup(), path))); });
}

} // namespace

void edit_bounds(UiContext& ui, Lab& lab, std::vector<ParameterBounds>& chosen, std::size_t most, bool with_steps) {
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const ScopedId id(index);
        const bool removed = icon_button(icon::remove, "Leave this value out");
        ImGui::SameLine(0, 0);
        ImGui::AlignTextToFramePadding();
        text(printable(chosen[index].path));
        edit_numbers(ui, chosen[index], with_steps);
        if (removed) chosen.erase(chosen.begin() + static_cast<std::ptrdiff_t>(index));
    }
    ImGui::SetNextItemWidth(-1);
    if (chosen.size() >= most || !ImGui::BeginCombo("##add", chosen.empty() ? "Choose a value..." : "Add a value...",
                                                    ImGuiComboFlags_HeightLargest))
        return;
    if (const std::optional<std::string> path = pick_parameter(ui, lab)) add_bounds(ui, chosen, *path);
    ImGui::EndCombo();
}

void sweep_value(UiContext& ui, Lab& lab, const std::string& path, bool with_twin) {
    lab.sweep_axes.clear();
    add_bounds(ui, lab.sweep_axes, path);
    for (ParameterBounds& axis : lab.sweep_axes) axis.with_twin = with_twin;
    lab.tab_to_show = LabTab::sweep;
}

void draw_lab_items(UiContext& ui, Lab& lab, const std::string& path) {
    if (ImGui::MenuItem("Sweep this value")) sweep_value(ui, lab, path);
    if (ImGui::MenuItem("Let the tuner change it", nullptr, false, lab.tuned.size() < max_tuned_values)) {
        add_bounds(ui, lab.tuned, path);
        lab.tab_to_show = LabTab::tuner;
    }
}

} // namespace wd
