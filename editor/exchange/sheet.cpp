#include "editor/exchange/sheet.hpp"

#include "common/core/text.hpp"

#include <csv.h>
#include <fmt/format.h>

namespace wd {
namespace {

bool needs_guard(std::string_view text) {
    return text.find_first_of("=+-@' \t\r\n\v\f") == 0 || parse_number<double>(text);
}

std::string write_cell(const Cell& cell) {
    std::string text = !cell.is_number && needs_guard(cell.text) ? '\'' + cell.text : cell.text;
    if (text.find_first_of("|,;\t\"\r\n") == std::string::npos && !text.ends_with(' ')) return text;
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

/// libcsv's callbacks.
struct CellCollector {
    ParsedCsv parsed;
    std::size_t row = 0;
    std::size_t column = 0;
    int last_end = 0;

    static void end_cell(void* text, std::size_t size, void* self) {
        auto& collector = *static_cast<CellCollector*>(self);
        const std::string_view cell(static_cast<const char*>(text), size);
        if (size > 0 && !trimmed(cell).empty() && collector.parsed.cells.size() <= max_filled_cells)
            collector.parsed.cells.push_back({collector.row, collector.column, std::string(cell)});
        ++collector.column;
    }

    static void end_row(int end, void* self) {
        auto& collector = *static_cast<CellCollector*>(self);
        if (end != '\n' || collector.last_end != '\r' || collector.column > 0) ++collector.row;
        collector.column = 0;
        collector.last_end = end;
    }
};

} // namespace

std::string write_csv(const Sheet& sheet, char separator) {
    std::string csv;
    for (const std::vector<Cell>& row : sheet) {
        for (const Cell& cell : row) csv += std::string(&cell == row.data() ? 0 : 1, separator) + write_cell(cell);
        csv += '\n';
    }
    return csv;
}

std::string_view unguarded(std::string_view text) {
    return text.starts_with('\'') && needs_guard(text.substr(1)) ? text.substr(1) : text;
}

ParsedCsv parse_csv(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    // It grows its buffer by this much at a time.
    csv_set_blk_size(&parser, text.size() + 2);
    CellCollector collector;
    const bool is_whole = csv_parse(&parser, text.data(), text.size(), CellCollector::end_cell, CellCollector::end_row,
                                    &collector) == text.size() &&
                          csv_fini(&parser, CellCollector::end_cell, CellCollector::end_row, &collector) == 0;
    csv_free(&parser);
    ParsedCsv& parsed = collector.parsed;
    if (!is_whole)
        parsed.error =
            fmt::format("row {}: a double quote is not closed, or one within a cell is not doubled", collector.row + 1);
    if (parsed.cells.size() > max_filled_cells)
        parsed.error = fmt::format("row {}: more than the limit of {} filled cells", parsed.cells.back().row + 1,
                                   max_filled_cells);
    return std::move(parsed);
}

std::string column_letters(std::size_t column) {
    return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

} // namespace wd
