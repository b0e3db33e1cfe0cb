#include "editor/ui/shell/actions.hpp"
#include "editor/ui/shell/fields.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

const Action& action_named(std::string_view name) { return *std::ranges::find(all_actions(), name, &Action::name); }

void gap(const Editor& editor) {
    ImGui::SameLine(0, editor.px(7));
    const Vec2 top = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddLine(im(top), im(top + Vec2{0, ImGui::GetFrameHeight()}),
                                        ImGui::GetColorU32(ImGuiCol_Separator));
    ImGui::SameLine(0, editor.px(15));
}

} // namespace

void draw_action_button(Editor& editor, std::string_view name) {
    const Action& action = action_named(name);
    const ScopedId id(name);
    ImGui::BeginDisabled(!action.is_enabled(editor));
    const bool pressed =
        icon_button(action.icon, fmt::format("{}  ({})", name, describe(action.shortcut)), action.is_checked(editor));
    ImGui::EndDisabled();
    if (pressed) action.run(editor);
}

void draw_toolbar(Editor& editor) {
    const auto group = [&](std::initializer_list<std::string_view> names) {
        for (const std::string_view& name : names) {
            if (&name != names.begin()) ImGui::SameLine(0, editor.px(1));
            draw_action_button(editor, name);
        }
        gap(editor);
    };
    group({"New level", "Open...", "Save", "Undo", "Redo"});
    group({"Select", "Tree", "Rock", "Spawn zone", "Turret", "Lane", "Core", "Camp"});
    group(
        {"Forest brush", "Eraser", "Line of trees", "Stamp", "Ground paint", "Decorate", "Ruler", "Sight", "Scenario"});
    group({"Snap to objects", "Snap to the grid"});
    if (editor.settings.snap_to_grid) {
        static constexpr FieldInfo grid_info{"grid", range::extent, Presence::always, "Spacing of the grid."};
        const FieldRef grid = refer_to(grid_info, editor.settings.grid);
        ImGui::BeginChild("grid", {editor.px(48), ImGui::GetFrameHeight()});
        edit_field(editor, grid, [&](const std::string& value) { grid.assign(value); });
        ImGui::EndChild();
        ImGui::SameLine();
    }

    auto chosen = static_cast<std::uint8_t>(editor.document.level().symmetry);
    ImGui::SetNextItemWidth(editor.px(168));
    if (word_combo("##symmetry", chosen, symmetry_actions)) action_named(symmetry_actions[chosen]).run(editor);
    gap(editor);

    for (const auto& [name, label] : {std::pair{"Preview a fight", "Preview"}, std::pair{"Playtest", "Playtest"},
                                      std::pair{"Host online", "Host"}}) {
        const Action& action = action_named(name);
        const std::string shown = fmt::format("{} {}", action.icon, label);
        if (action.is_checked(editor) ? accent_button(shown.c_str()) : ImGui::Button(shown.c_str())) action.run(editor);
        tooltip(fmt::format("{}  ({})", name, describe(action.shortcut)));
        ImGui::SameLine();
    }
}

} // namespace wd
