#pragma once

#include "editor/ui/app/editor.hpp"

// Reusing objects: through the system's clipboard, as a level's JSON, or as a stamp.
namespace wd {

std::string clipboard_text();
void copy_selection(UiContext& ui);

/// Objects go to the cursor, and a block of cells to the table on show.
void paste(Editor& editor);

/// Keeps the selection in a file, and picks the stamp tool.
void save_stamp(UiContext& ui, Toolbox& tools);

} // namespace wd
