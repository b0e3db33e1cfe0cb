#pragma once

#include <string>
#include <vector>

namespace wd {

struct Cell {
    std::string text;
    bool is_number = false;
};

using Sheet = std::vector<std::vector<Cell>>;

/// CSV with commas. A text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string write_csv(const Sheet& sheet);

} // namespace wd
