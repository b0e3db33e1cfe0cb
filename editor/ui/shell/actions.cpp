#include "editor/ui/shell/actions.hpp"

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

/// With the second keys that people expect for some actions.
Shortcut shortcut_of(const KeyPress& press) {
    const Shortcut given{press.label, press.modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SHIFT | GLFW_MOD_ALT)};
    // Digits are in the same places everywhere, though some layouts need Shift to type them.
    if (given.modifiers == GLFW_MOD_ALT && press.key >= GLFW_KEY_0 && press.key <= GLFW_KEY_9)
        return {press.key, GLFW_MOD_ALT};
    if (given.key == '+' || given.key == GLFW_KEY_EQUAL) return {GLFW_KEY_EQUAL, given.modifiers & ~GLFW_MOD_SHIFT};
    if (given == Shortcut{GLFW_KEY_Z, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT}) return {GLFW_KEY_Y, GLFW_MOD_CONTROL};
    return given == Shortcut{GLFW_KEY_BACKSPACE} ? Shortcut{GLFW_KEY_DELETE} : given;
}

} // namespace

std::string describe(Shortcut shortcut) {
    const auto with = [&](int modifier, const char* name) { return (shortcut.modifiers & modifier) != 0 ? name : ""; };
    return fmt::format("{}{}{}{}", with(GLFW_MOD_CONTROL, "Ctrl+"), with(GLFW_MOD_ALT, "Alt+"),
                       with(GLFW_MOD_SHIFT, "Shift+"), key_name(shortcut.key));
}

void run_shortcuts(Editor& editor) {
    const bool typing = ImGui::GetIO().WantTextInput;
    if (editor.dialog) {
        if (editor.window.input().pressed(GLFW_KEY_F11)) toggle_full_screen(editor);
        return;
    }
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

} // namespace wd
