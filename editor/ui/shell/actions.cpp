#include "editor/ui/shell/actions.hpp"

#include "common/core/assert.hpp"
#include "editor/ui/shell/fields.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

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

std::vector<const Action*> matching_actions(const UiContext& ui, const std::string& typed) {
    std::vector<const Action*> found;
    for (const Action& action : ui.actions) {
        if (action.is_enabled() && matches_search(action.menu + (" " + action.name), typed)) found.push_back(&action);
    }
    std::ranges::stable_partition(
        found, [&](const Action* action) { return lower_case(action->name).starts_with(lower_case(typed)); });
    return found;
}

std::string shortcut_text(Shortcut shortcut) {
    if (shortcut.key == 0) return "";
    const auto with = [&](int modifier, const char* name) { return (shortcut.modifiers & modifier) != 0 ? name : ""; };
    return fmt::format("{}{}{}{}", with(GLFW_MOD_CONTROL, "Ctrl+"), with(GLFW_MOD_ALT, "Alt+"),
                       with(GLFW_MOD_SHIFT, "Shift+"), key_name(shortcut.key));
}

} // namespace

bool are_distinct(std::span<const Action> actions) {
    return std::ranges::all_of(actions, [&](const Action& action) {
        return std::ranges::count(actions, action.name, &Action::name) == 1 &&
               (action.shortcut.key == 0 || std::ranges::count(actions, action.shortcut, &Action::shortcut) == 1);
    });
}

const Action& action_named(const UiContext& ui, std::string_view name) {
    const auto found = std::ranges::find(ui.actions, name, &Action::name);
    WD_ASSERT(found != ui.actions.end());
    return *found;
}

std::string describe(const Action& action) {
    return action.shortcut.key == 0 ? action.name
                                    : fmt::format("{}  ({})", action.name, shortcut_text(action.shortcut));
}

void run_shortcuts(UiContext& ui) {
    const bool typing = ImGui::GetIO().WantTextInput;
    if (ui.dialog) {
        if (ui.window.input().pressed(GLFW_KEY_F11)) ui.window.set_full_screen(!ui.window.is_full_screen());
        return;
    }
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId)) {
        if (ui.window.input().pressed(GLFW_KEY_ESCAPE)) ImGui::ClosePopupToLevel(0, true);
        return;
    }
    for (const KeyPress& press : ui.window.input().presses) {
        if (shortcut_of(press).key == 0) continue;
        for (const Action& action : ui.actions) {
            if (action.shortcut != shortcut_of(press) || (press.repeated && !action.repeats) || !action.is_enabled())
                continue;
            if (typing && !action.while_typing) continue;
            action.run();
            break;
        }
    }
}

void draw_menus(const UiContext& ui) {
    const std::vector<Action>& actions = ui.actions;
    for (auto first = actions.begin(); first != actions.end();) {
        const auto end = std::find_if(
            first, actions.end(), [&](const Action& action) { return std::string_view(action.menu) != first->menu; });
        if (ImGui::BeginMenu(first->menu)) {
            for (const Action& action : std::span(first, end)) {
                if (action.starts_group) ImGui::Separator();
                if (ImGui::MenuItem(action.name.c_str(), shortcut_text(action.shortcut).c_str(), action.is_checked(),
                                    action.is_enabled()))
                    action.run();
            }
            ImGui::EndMenu();
        }
        first = end;
    }
}

void draw_action_button(const UiContext& ui, std::string_view name) {
    const Action& action = action_named(ui, name);
    const ScopedId id(name);
    ImGui::BeginDisabled(!action.is_enabled());
    const bool pressed = icon_button(action.icon, describe(action), action.is_checked());
    ImGui::EndDisabled();
    if (pressed) action.run();
}

void show_command_palette(UiContext& ui) {
    ui.dialog = {
        "Commands", 520, [typed = std::string(), current = 0, &ui]() mutable {
            if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
            ImGui::SetNextItemWidth(-1);
            if (ImGui::InputTextWithHint("##typed", "Type a command's name", &typed)) current = 0;
            const std::vector<const Action*> found = matching_actions(ui, typed);
            const int before = current;
            for (const KeyPress& press : ui.window.input().presses)
                current += static_cast<int>(press.key == GLFW_KEY_DOWN) - static_cast<int>(press.key == GLFW_KEY_UP);
            current = bounded(current, 0, static_cast<int>(found.size()) - 1);

            const Action* chosen =
                ui.window.input().pressed(GLFW_KEY_ENTER) && !found.empty() ? found[current] : nullptr;
            ImGui::BeginChild("found", {0, std::min(ui.px(300), ui.window.size().y * 0.5F)});
            for (int index = 0; index < std::ssize(found); ++index) {
                const Action& action = *found[index];
                const ScopedId id(index);
                if (plain_selectable(action.menu + (":  " + action.name), index == current)) chosen = &action;
                if (index == current && current != before) ImGui::SetScrollHereY();
                const std::string keys = shortcut_text(action.shortcut);
                ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(keys.c_str()).x - ui.px(6));
                text(keys, palette::faint);
            }
            ImGui::EndChild();
            if (chosen != nullptr) chosen->run();
            return chosen != nullptr;
        }};
}

} // namespace wd
