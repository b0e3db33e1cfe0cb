#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wd {

struct Cell {
    std::string text;
    bool is_number = false;
};

using Sheet = std::vector<std::vector<Cell>>;

/// A text that a spreadsheet would take for a formula or a number gets an apostrophe in front.
std::string write_csv(const Sheet& sheet, char separator = ',');

/// Takes that apostrophe off again.
std::string_view unguarded(std::string_view text);

inline constexpr std::size_t max_filled_cells = 20'000;

/// A cell that is not blank. Both numbers count from 0.
struct FilledCell {
    std::size_t row;
    std::size_t column;
    std::string text;
};

struct ParsedCsv {
    std::vector<FilledCell> cells; ///< As far as it could be read.
    std::string error;             ///< Why it stops early, after `row N: `. It is empty if it does not.
};

ParsedCsv parse_csv(std::string_view text, char separator);

/// As a spreadsheet heads it: A, B, and after Z, AA.
std::string column_letters(std::size_t column);

} // namespace wd
