#include "editor/report/findings.hpp"

#include "common/core/text.hpp"
#include "editor/report/map_chart.hpp"
#include "editor/report/svg.hpp"

#include <fmt/format.h>

namespace wd {
namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 1100px; margin: 2em auto; padding: 0 1em; background: #161a21; color: #e2e6ec; font: 15px system-ui, sans-serif }
figure { display: inline-block; vertical-align: top; width: 520px; max-width: 100%; margin: 1em 24px 1em 0 }
figcaption { font-weight: 600; margin-bottom: .6em }
svg { font-size: 12px } rect { shape-rendering: crispEdges }
table { border-collapse: collapse } th { color: #8a94a3; font-weight: 400 }
th, td { padding: .3em 1em; border-bottom: 1px solid #343b46; text-align: left }
.number { text-align: right; font-variant-numeric: tabular-nums }
</style>
)";

std::string markup_of(const Table& table) {
    std::string markup = fmt::format("<h2>{}</h2>\n<table>\n", escape_html(table.title));
    for (const std::vector<Cell>& row : table.rows) {
        markup += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column)
            markup += fmt::format("<{0}{1}>{2}</{0}>", &row == table.rows.data() ? "th" : "td",
                                  table.rows.back()[column].is_number ? R"( class="number")" : "",
                                  escape_html(row[column].text));
        markup += "</tr>\n";
    }
    return markup + "</table>\n";
}

} // namespace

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

std::string as_page(const Findings& findings) {
    const std::string& name = findings.content->level().name;
    std::string page = fmt::format("{0}<title>Balance of {1}</title>\n<h1>Balance of {1}</h1>\n", page_head,
                                   escape_html(name.empty() ? findings.title : name));
    for (const Names* const lines : {&findings.summary, &findings.remarks})
        for (const std::string& line : *lines) page += fmt::format("<p>{}</p>\n", escape_html(line));
    page += findings.charts + "<br>" + map_figures(*findings.content, findings.heat);
    for (const Table& table : findings.tables) page += markup_of(table);
    return page + "</html>\n";
}

} // namespace wd
