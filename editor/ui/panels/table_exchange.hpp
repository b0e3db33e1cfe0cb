#pragma once

#include "editor/ui/panels/rule_tables.hpp"

// Taking the table on show to and from a spreadsheet.
namespace wd {

void browse_for_table(UiContext& ui, TableFocus& focus);

/// Shows what the CSV would change in the table, and applies that if the designer agrees.
void offer_table(UiContext& ui, TableFocus& focus, std::string_view csv, const std::string& source_name);

/// Takes the pasted text if it is a block of cells, and returns whether it is. With no header, the block starts at
/// the cell that was used last.
bool paste_cells(UiContext& ui, TableFocus& focus, const std::string& block);

void export_table(UiContext& ui, const TableFocus& focus);

} // namespace wd
