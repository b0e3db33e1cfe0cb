#pragma once

#include "common/content/rules.hpp"

#include <string>
#include <vector>

namespace wd {

// A table of the rules, such as `spells`, as a spreadsheet has it: a header of keys, and a row to an id.

Names table_names();

/// Throws an Error if the rules have no such table.
std::string table_to_csv(const Rules& rules, std::string_view table);

struct CellChange {
    std::string id;
    std::string key;
    std::string before;
    std::string after;
};

struct TableImport {
    Rules rules;
    Names added; ///< The ids of new rows.
    std::vector<CellChange> changes;
};

/// Matches rows by id, and keeps what the sheet leaves out. Throws an Error of the form
/// `FILE: row 3, column B (radius): what is wrong`.
TableImport import_table(Rules rules, std::string_view table, std::string_view csv, const std::string& source_name);

/// A block of cells, with tabs between them, as a sheet for `import_table`. If it has no header of its own, its
/// first cell is the one under `key` in the first of the rows `ids`.
std::string sheet_for_block(std::string_view table, std::string_view block, const Names& ids, std::string_view key);

} // namespace wd
