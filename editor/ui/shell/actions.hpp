#pragma once

#include <functional>
#include <span>
#include <string>

namespace wd {

struct UiContext;

struct Shortcut {
    int key = 0; ///< GLFW's code, or 0 for none.
    int modifiers = 0;
    bool operator==(const Shortcut&) const = default;
};

/// Something that the user can ask for. One list feeds the menus, the shortcuts, the toolbar and the palette.
struct Action {
    const char* menu;
    std::string name;
    Shortcut shortcut;
    std::function<void()> run;
    std::function<bool()> enabled;
    std::function<bool()> checked;
    const char* icon = nullptr;
    bool starts_group = false;
    bool repeats = false;      ///< While its key is held.
    bool while_typing = false; ///< Its shortcut works in a text field too.

    bool is_enabled() const { return !enabled || enabled(); }
    bool is_checked() const { return checked && checked(); }
};

/// Whether no two have the same name or the same shortcut.
bool are_distinct(std::span<const Action> actions);

/// It must exist.
const Action& action_named(const UiContext& ui, std::string_view name);

/// Its name and its shortcut, for a tooltip.
std::string describe(const Action& action);

void run_shortcuts(UiContext& ui);
void draw_menus(const UiContext& ui);
void draw_action_button(const UiContext& ui, std::string_view name);
void show_command_palette(UiContext& ui);

} // namespace wd
