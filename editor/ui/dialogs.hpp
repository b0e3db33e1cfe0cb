#pragma once

#include "editor/ui/files.hpp"

namespace wd {

/// Draws the editor's dialog, if it has one.
void draw_dialog(Editor& editor);

struct Answer {
    std::string label;
    Then action;
};

/// The first answer is the one that Enter gives.
void ask(Editor& editor, std::string title, std::string question, std::vector<Answer> answers);

void offer_recovery(Editor& editor, const Autosave::Orphan& orphan);
void show_generator(Editor& editor);
void name_stamp(Editor& editor);
void choose_rules_file(Editor& editor);

/// Gives the level a copy of its rule set.
void use_own_rules(Editor& editor);
void ask_before_changing_rows(Editor& editor, const std::string& label, const Edit& change);
std::string describe_sharing(const Document& document, const std::vector<Path>& others);

// file_browser.cpp
struct Browsing {
    std::string title;
    Path folder;
    std::vector<std::string_view> endings;   ///< The first is added to a name that has none.
    std::optional<std::string> name_to_save; ///< Nothing when opening.
};

void browse(Editor& editor, const Browsing& browsing, std::function<void(Editor&, const Path&)> on_chosen);

// start_screen.cpp
void show_start_screen(Editor& editor);

// command_palette.cpp
void show_command_palette(Editor& editor);

} // namespace wd
