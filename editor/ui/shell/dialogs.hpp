#pragma once

#include "editor/ui/app/files.hpp"

namespace wd {

/// Draws the editor's dialog, if it has one.
void draw_dialog(Editor& editor);

/// The button that Enter presses too.
bool default_button(const Editor& editor, const char* label);

struct Answer {
    std::string label;
    Then action;
};

/// The first answer is the one that Enter gives.
void ask(Editor& editor, std::string title, std::string question, std::vector<Answer> answers);

// generator_dialog.cpp
void show_generator(Editor& editor);

// rule_set_dialogs.cpp
void choose_rules_file(Editor& editor);

/// Gives the level a copy of its rule set.
void use_own_rules(Editor& editor);
/// Rows are the rule set's, so changing them asks first while edits go to the level alone.
void edit_rows(Editor& editor, const std::string& label, const Edit& change);
std::string describe_sharing(const Document& document, const std::vector<Path>& others);

// file_browser.cpp
struct Browsing {
    std::string title;
    Path folder;
    std::vector<std::string_view> endings;   ///< The first is added to a name that has none.
    std::optional<std::string> name_to_save; ///< Nothing when opening.
};

void browse(Editor& editor, const Browsing& browsing, std::function<void(Editor&, const Path&)> on_chosen);

// hosting_dialog.cpp
void toggle_hosting(Editor& editor);
void show_hosting_options(Editor& editor);

// table_dialog.cpp
void browse_for_table(Editor& editor);
/// Shows what the CSV would change in the table on show, and applies that if the designer agrees.
void offer_table(Editor& editor, std::string_view csv, const std::string& source_name);
/// Takes the pasted text if it is a block of cells, and returns whether it is. With no header, the block starts at
/// the cell that was used last.
bool paste_cells(Editor& editor, const std::string& block);
void export_table(Editor& editor);

// map_dialog.cpp
void browse_for_map(Editor& editor);
void offer_map(Editor& editor, const Path& file);

// start_screen.cpp
void show_start_screen(Editor& editor);

// command_palette.cpp
void show_command_palette(Editor& editor);

} // namespace wd
