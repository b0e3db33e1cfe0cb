#include "editor/exchange/sheet.hpp"

#include <csv.h>

namespace wd {
namespace {

bool needs_guard(std::string_view text) {
    return !text.empty() && std::string_view("=+-@' \t\r\n").find(text.front()) != std::string_view::npos;
}

std::string write_cell(const Cell& cell) {
    std::string text = !cell.is_number && needs_guard(cell.text) ? '\'' + cell.text : cell.text;
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos && !text.ends_with(' ')) return text;
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

} // namespace

std::string write_csv(const Sheet& sheet) {
    std::string csv;
    for (const std::vector<Cell>& row : sheet) {
        for (const Cell& cell : row) csv += (&cell == row.data() ? "" : ",") + write_cell(cell);
        csv += '\n';
    }
    return csv;
}

} // namespace wd
