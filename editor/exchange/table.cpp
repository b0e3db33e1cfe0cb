#include "editor/exchange/table.hpp"

#include "common/content/field_ref.hpp"
#include "common/core/error.hpp"
#include "editor/exchange/sheet.hpp"
#include "editor/exchange/sheet_number.hpp"

#include <functional>
#include <map>
#include <set>

namespace wd {
namespace {

/// The header is looked for in this much of the text.
constexpr std::size_t head_bytes = std::size_t{64} << 10U;

/// Text from a web page may end in a no-break space.
std::string_view bare(std::string_view cell) {
    constexpr std::string_view hard_space = "\u00A0";
    for (cell = trimmed(cell); cell.starts_with(hard_space);) cell = trimmed(cell.substr(hard_space.size()));
    while (cell.ends_with(hard_space)) cell = trimmed(cell.substr(0, cell.size() - hard_space.size()));
    return cell;
}

std::string key_in(std::string_view heading) {
    std::string key = lower_case(bare(heading));
    std::ranges::replace_if(key, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    return key;
}

template <class Visit> void visit_table(Rules& rules, std::string_view table, const Visit& visit) {
    if (!with_table(rules, table, visit)) fail("unknown table {}; {}", quote(table), suggestion(table, table_names()));
}

struct Dialect {
    char separator;
    std::size_t header_row;
};

/// The header is the first of the rows with `id` that has the most keys, with any separator.
std::optional<Dialect> find_header(std::string_view csv, const Names& keys) {
    std::optional<Dialect> best;
    std::size_t most = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        std::map<std::size_t, std::set<std::string>> keys_by_row;
        for (const FilledCell& cell : parse_csv(csv.substr(0, head_bytes), separator).cells)
            if (std::ranges::find(keys, key_in(cell.text)) != keys.end())
                keys_by_row[cell.row].insert(key_in(cell.text));
        for (const auto& [row, found] : keys_by_row) {
            if (!found.contains("id") || found.size() <= most) continue;
            most = found.size();
            best = {separator, row};
        }
    }
    return best;
}

bool holds_number(const FieldRef& field) {
    return std::holds_alternative<float*>(field.target) || std::holds_alternative<int*>(field.target);
}

void assign_cell(const FieldRef& field, std::string_view cell, const SheetNumbers& numbers) {
    const std::string word = lower_case(trimmed(cell));
    if (std::holds_alternative<bool*>(field.target) && (word == "yes" || word == "1" || word == "no" || word == "0")) {
        field.assign(word == "yes" || word == "1" ? "true" : "false");
    } else if (field.info->range.unit == "share" && word.ends_with('%')) {
        const std::string number = numbers.plain(word.substr(0, word.size() - 1)) + "e-2";
        field.assign(parse_number<float>(number) ? number : cell);
    } else {
        field.assign(holds_number(field) ? numbers.plain(cell) : unguarded(cell));
    }
}

/// Applies a sheet to the rows of one table, whatever their type.
class SheetReader {
public:
    /// `fields_of` finds a row by its id, or adds it.
    using FindRow = std::function<std::vector<FieldRef>(const std::string& id)>;

    SheetReader(std::vector<FieldRef> blank, FindRow fields_of, TableImport& result)
        : blank_(std::move(blank)), fields_of_(std::move(fields_of)), result_(result) {
        for (const FieldRef& field : blank_) keys_.emplace_back(field.info->key);
    }

    void read(std::string_view csv) {
        csv = without_byte_order_mark(csv);
        if (const std::optional<std::size_t> foreign = find_foreign_byte(csv))
            fail("line {}: the text is not UTF-8; save it as CSV in that encoding",
                 1 + std::ranges::count(csv.substr(0, *foreign), '\n'));
        const std::optional<Dialect> dialect = find_header(csv, keys_);
        const ParsedCsv parsed = parse_csv(csv, dialect ? dialect->separator : ',');
        if (!parsed.error.empty()) throw Error(parsed.error);
        if (!dialect) fail("no row is a header with the column \"id\"");

        std::map<std::size_t, std::vector<FilledCell>> rows;
        for (const FilledCell& cell : parsed.cells)
            if (cell.row >= dialect->header_row) rows[cell.row].push_back(cell);
        for (const FilledCell& cell : rows[dialect->header_row]) blame(cell, [&] { read_heading(cell); });
        rows.erase(dialect->header_row);
        SheetNumbers numbers(dialect->separator);
        for (const FilledCell& cell : parsed.cells)
            if (cell.row > dialect->header_row && columns_.contains(cell.column) &&
                holds_number(blank_[columns_[cell.column]]))
                numbers.study(cell.text);
        for (const auto& [row, cells] : rows) read_row(cells, numbers);
    }

private:
    void blame(const FilledCell& cell, const std::function<void()>& action) const {
        try {
            action();
        } catch (const Error& error) {
            const auto column = columns_.find(cell.column);
            fail("row {}, column {}{}: {}", cell.row + 1, column_letters(cell.column),
                 column != columns_.end() ? " (" + keys_[column->second] + ")" : "", error.what());
        }
    }

    void read_heading(const FilledCell& cell) {
        const auto field = static_cast<std::size_t>(std::ranges::find(keys_, key_in(cell.text)) - keys_.begin());
        if (field == keys_.size()) fail("unknown column {}; {}", quote(cell.text), suggestion(cell.text, keys_));
        if (std::ranges::any_of(columns_, [&](const auto& column) { return column.second == field; }))
            fail("the column {} is repeated", quote(cell.text));
        columns_[cell.column] = field;
        if (keys_[field] == "id") id_column_ = cell.column;
    }

    bool is_footer(const std::string& id, const std::vector<FilledCell>& cells) const {
        const auto is_name = [&](const FilledCell& cell) {
            return columns_.contains(cell.column) && keys_[columns_.at(cell.column)] == "name";
        };
        const bool is_sum =
            same_word(id, "total") || same_word(id, "totals") || same_word(id, "sum") || same_word(id, "average");
        return (cells.size() == 1 && columns_.size() > 1) || (is_sum && std::ranges::none_of(cells, is_name));
    }

    void read_row(const std::vector<FilledCell>& cells, const SheetNumbers& numbers) {
        const auto id = std::ranges::find(cells, id_column_, &FilledCell::column);
        if (id == cells.end()) fail("row {}: it has {}, but no id", cells.front().row + 1, quote(cells.front().text));
        std::vector<FieldRef> fields;
        blame(*id, [&] {
            const std::string name(bare(unguarded(id->text)));
            if (!ids_.insert(lower_case(name)).second) fail("the id {} is repeated", quote(name));
            const std::size_t added = result_.added.size();
            fields = fields_of_(name);
            if (result_.added.size() > added && is_footer(name, cells))
                fail("{} looks like a note or a total; remove it, or give the new row a name", quote(name));
        });
        for (const FilledCell& cell : cells) {
            if (cell.column == id_column_) continue;
            blame(cell, [&] {
                if (!columns_.contains(cell.column))
                    fail("{} is under no heading; a value with the separator in it needs quotes", quote(cell.text));
                const FieldRef& field = fields[columns_[cell.column]];
                const std::string before = field.text();
                assign_cell(field, cell.text, numbers);
                if (field.text() != before)
                    result_.changes.push_back(
                        {fields.front().text(), std::string(field.info->key), before, field.text()});
            });
        }
    }

    std::vector<FieldRef> blank_;
    FindRow fields_of_;
    TableImport& result_;
    Names keys_;
    std::map<std::size_t, std::size_t> columns_; ///< To fields.
    std::size_t id_column_ = 0;
    std::set<std::string> ids_;
};

} // namespace

Names table_names() {
    Names names;
    const Rules rules;
    Rules::each_field(
        [&]<class T>(const FieldInfo& info, const T&) {
            if constexpr (RecordList<T>) names.emplace_back(info.key);
        },
        rules);
    return names;
}

std::string table_to_csv(const Rules& rules, std::string_view table) {
    Sheet sheet(1);
    Rules copy = rules;
    visit_table(copy, table, [&]<class T>(std::vector<T>& rows) {
        for (const std::string& key : keys_of(T{})) sheet.front().push_back({key});
        for (T& row : rows) {
            sheet.emplace_back();
            for (const FieldRef& field : plain_fields(row)) sheet.back().push_back({field.text(), holds_number(field)});
        }
    });
    return write_csv(sheet);
}

TableImport import_table(Rules rules, std::string_view table, std::string_view csv, const std::string& source_name) {
    TableImport result{std::move(rules)};
    visit_table(result.rules, table, [&]<class T>(std::vector<T>& rows) {
        const auto fields_of = [&](const std::string& id) {
            if (const auto index = find_row(rows, id)) return plain_fields(rows[*index]);
            check_length(rows.size() + 1, range::rows);
            std::vector<FieldRef> fields = plain_fields(rows.emplace_back());
            fields.front().assign(id);
            result.added.push_back(id);
            return fields;
        };
        try {
            T blank;
            SheetReader(plain_fields(blank), fields_of, result).read(csv);
        } catch (const Error& error) {
            fail("{}: {}", source_name, error.what());
        }
    });
    return result;
}

std::string sheet_for_block(std::string_view table, std::string_view block, const Names& ids, std::string_view key) {
    Names keys;
    Rules any;
    visit_table(any, table, [&]<class T>(const std::vector<T>&) { keys = keys_of(T{}); });
    if (find_header(block, keys)) return std::string(block);
    if (ids.empty()) fail("the block has no header, so first click the cell where it starts");
    keys.erase(keys.begin(), std::ranges::find(keys, key));
    if (key == "id") return joined(keys, "\t") + '\n' + std::string(block);

    const ParsedCsv parsed = parse_csv(block, '\t');
    if (!parsed.error.empty()) throw Error(parsed.error);
    Sheet sheet{{{"id"}}};
    for (const std::string& heading : keys) sheet.front().push_back({heading});
    for (const std::string& id : ids) sheet.push_back({{id}});
    for (const FilledCell& cell : parsed.cells) {
        if (cell.row >= ids.size() || cell.column >= keys.size()) fail("the block runs past the edge of the table");
        sheet[cell.row + 1].resize(cell.column + 1);
        sheet[cell.row + 1].push_back({cell.text, true});
    }
    return write_csv(sheet, '\t');
}

} // namespace wd
