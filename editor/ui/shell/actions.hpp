#pragma once

#include "editor/ui/app/editor.hpp"

namespace wd {

struct Shortcut {
    int key = 0;
    int modifiers = 0;
    bool operator==(const Shortcut&) const = default;
};

/// Something that the user can ask for. One list feeds the menus, the shortcuts, the toolbar and the palette.
struct Action {
    using Test = std::function<bool(const Editor&)>;

    const char* menu;
    std::string name;
    Shortcut shortcut;
    std::function<void(Editor&)> run;
    Test enabled;
    Test checked;
    const char* icon = nullptr;
    bool starts_group = false;
    bool repeats = false;      ///< While its key is held.
    bool while_typing = false; ///< Its shortcut works in a text field too.

    bool is_enabled(const Editor& editor) const { return !enabled || enabled(editor); }
    bool is_checked(const Editor& editor) const { return checked && checked(editor); }
};

/// By the symmetry that each turns on.
inline constexpr std::array<std::string_view, 4> symmetry_actions{"No symmetry", "Mirror left-right",
                                                                  "Mirror top-bottom", "Mirror by a half turn"};

// action_list.cpp
const std::vector<Action>& all_actions();

inline void toggle_full_screen(Editor& editor) { editor.window.set_full_screen(!editor.window.is_full_screen()); }

std::string describe(Shortcut shortcut);
void run_shortcuts(Editor& editor);
void draw_menus(Editor& editor);

// toolbar.cpp
void draw_toolbar(Editor& editor);
void draw_action_button(Editor& editor, std::string_view name);

} // namespace wd
