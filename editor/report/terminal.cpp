#include "common/core/text.hpp"
#include "editor/report/findings.hpp"

#include <fmt/format.h>

namespace wd {

std::string as_text(const Findings& findings) {
    std::string text;
    for (const Names* const lines : {&findings.summary, &findings.remarks})
        for (const std::string& line : *lines) text += printable(line, 1000) + '\n';
    for (const Table& table : findings.tables) {
        std::vector<std::size_t> widths(table.rows.front().size());
        for (const std::vector<Cell>& row : table.rows)
            for (std::size_t column = 0; column < row.size(); ++column)
                widths[column] = std::max(widths[column], printable(row[column].text).size());
        text += '\n';
        for (const std::vector<Cell>& row : table.rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                const std::string shown = printable(row[column].text);
                text += table.rows.back()[column].is_number
                            ? fmt::format("{:>{}}  ", shown, widths[column])
                            : fmt::format("{:<{}}  ", shown, std::max<std::size_t>(widths[column], 1));
            }
            text.erase(text.find_last_not_of(' ') + 1) += '\n';
        }
    }
    return text;
}

} // namespace wd
