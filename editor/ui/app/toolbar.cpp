#include "editor/ui/app/toolbar.hpp"

#include "editor/ui/shell/fields.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

void gap(const UiContext& ui) {
    ImGui::SameLine(0, ui.px(7));
    const Vec2 top = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddLine(im(top), im(top + Vec2{0, ImGui::GetFrameHeight()}),
                                        ImGui::GetColorU32(ImGuiCol_Separator));
    ImGui::SameLine(0, ui.px(15));
}

} // namespace

void draw_toolbar(UiContext& ui, const Toolbox& tools, EditorSettings& settings) {
    const auto group = [&](const std::vector<std::string_view>& names) {
        for (const std::string_view& name : names) {
            if (&name != names.data()) ImGui::SameLine(0, ui.px(1));
            draw_action_button(ui, name);
        }
        gap(ui);
    };
    group({"New level", "Open...", "Save", "Undo", "Redo"});
    for (const Toolbox::Group& own : tools.groups()) {
        std::vector<std::string_view> names;
        for (const auto& tool : own) names.push_back(tool->info.name);
        group(names);
    }
    group({"Snap to objects", "Snap to the grid"});
    if (settings.snap_to_grid) {
        static constexpr FieldInfo grid_info{"grid", range::extent, Presence::always, "Spacing of the grid."};
        const FieldRef grid = refer_to(grid_info, settings.grid);
        ImGui::BeginChild("grid", {ui.px(48), ImGui::GetFrameHeight()});
        edit_field(ui, grid, [&](const std::string& value) { grid.assign(value); });
        ImGui::EndChild();
        ImGui::SameLine();
    }

    auto chosen = static_cast<std::uint8_t>(ui.document.level().symmetry);
    ImGui::SetNextItemWidth(ui.px(168));
    if (word_combo("##symmetry", chosen, symmetry_actions)) action_named(ui, symmetry_actions[chosen]).run();
    gap(ui);

    for (const auto& [name, label] : {std::pair{"Preview a fight", "Preview"}, std::pair{"Playtest", "Playtest"},
                                      std::pair{"Host online", "Host"}}) {
        const Action& action = action_named(ui, name);
        const std::string shown = fmt::format("{} {}", action.icon, label);
        if (action.is_checked() ? accent_button(shown.c_str()) : ImGui::Button(shown.c_str())) action.run();
        tooltip(describe(action));
        ImGui::SameLine();
    }
}

} // namespace wd
