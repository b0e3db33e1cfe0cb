#include "editor/ui/actions.hpp"

#include "editor/ui/fields.hpp"
#include "editor/ui/icons.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

namespace wd {
namespace {

std::string key_name(int key) {
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return fmt::format("F{}", key - GLFW_KEY_F1 + 1);
    switch (key) {
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_ESCAPE: return "Esc";
    case GLFW_KEY_ENTER: return "Enter";
    case GLFW_KEY_DELETE: return "Delete";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    case GLFW_KEY_UP: return "Up";
    case GLFW_KEY_DOWN: return "Down";
    default: return {static_cast<char>(key)};
    }
}

/// With the second keys that people expect for two actions.
Shortcut shortcut_of(const KeyPress& press) {
    const Shortcut given{press.label, press.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT)};
    if (given == Shortcut{GLFW_KEY_Z, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT}) return {GLFW_KEY_Y, GLFW_MOD_CONTROL};
    return given == Shortcut{GLFW_KEY_BACKSPACE} ? Shortcut{GLFW_KEY_DELETE} : given;
}

void gap(const Editor& editor) {
    ImGui::SameLine(0, editor.px(7));
    const Vec2 top = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddLine(im(top), im(top + Vec2{0, ImGui::GetFrameHeight()}),
                                        ImGui::GetColorU32(ImGuiCol_Separator));
    ImGui::SameLine(0, editor.px(15));
}

} // namespace

std::string describe(Shortcut shortcut) {
    const auto with = [&](int modifier, const char* name) { return (shortcut.modifiers & modifier) != 0 ? name : ""; };
    return fmt::format("{}{}{}{}", with(GLFW_MOD_CONTROL, "Ctrl+"), with(GLFW_MOD_ALT, "Alt+"),
                       with(GLFW_MOD_SHIFT, "Shift+"), key_name(shortcut.key));
}

void run_shortcuts(Editor& editor) {
    const bool typing = ImGui::GetIO().WantTextInput;
    if (editor.dialog) return;
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId)) {
        if (editor.window.input().pressed(GLFW_KEY_ESCAPE)) ImGui::ClosePopupToLevel(0, true);
        return;
    }
    for (const KeyPress& press : editor.window.input().presses) {
        for (const Action& action : all_actions()) {
            if (action.shortcut != shortcut_of(press) || (press.repeated && !action.repeats) ||
                !action.is_enabled(editor))
                continue;
            if (typing && !action.while_typing) continue;
            action.run(editor);
            break;
        }
    }
}

void draw_menus(Editor& editor) {
    const std::vector<Action>& actions = all_actions();
    for (auto first = actions.begin(); first != actions.end();) {
        const auto end = std::find_if(
            first, actions.end(), [&](const Action& action) { return std::string_view(action.menu) != first->menu; });
        if (ImGui::BeginMenu(first->menu)) {
            for (const Action& action : std::span(first, end)) {
                if (action.starts_group) ImGui::Separator();
                if (ImGui::MenuItem(action.name.c_str(), describe(action.shortcut).c_str(), action.is_checked(editor),
                                    action.is_enabled(editor)))
                    action.run(editor);
            }
            ImGui::EndMenu();
        }
        first = end;
    }
}

void draw_action_button(Editor& editor, std::string_view name) {
    const Action& action = *std::ranges::find(all_actions(), name, &Action::name);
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

    Symmetry symmetry = editor.document.level().symmetry;
    constexpr std::array<std::string_view, 4> names{"No symmetry", "Mirror left-right", "Mirror top-bottom",
                                                    "Mirror by a half turn"};
    auto chosen = static_cast<std::uint8_t>(symmetry);
    ImGui::SetNextItemWidth(editor.px(168));
    if (word_combo("##symmetry", chosen, names))
        std::ranges::find(all_actions(), names[chosen], &Action::name)->run(editor);
    gap(editor);

    for (const auto& [name, label] : {std::pair{"Preview a fight", "Preview"}, std::pair{"Playtest", "Playtest"},
                                      std::pair{"Host online", "Host"}}) {
        const Action& action = *std::ranges::find(all_actions(), name, &Action::name);
        const std::string shown = fmt::format("{} {}", action.icon, label);
        if (action.is_checked(editor) ? accent_button(shown.c_str()) : ImGui::Button(shown.c_str())) action.run(editor);
        tooltip(fmt::format("{}  ({})", name, describe(action.shortcut)));
        ImGui::SameLine();
    }
}

} // namespace wd
