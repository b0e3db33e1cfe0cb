#include "editor/exchange/sheet_number.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <algorithm>

namespace wd {
namespace {

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Whether `mark` parts it as thousands are parted.
bool is_grouped(std::string_view text, char mark) {
    if (text.size() > 40) return false;
    const std::vector<std::string_view> groups = split(text, mark);
    return groups.size() > 1 && is_digits(groups[0]) && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](std::string_view group) { return group.size() == 3 && is_digits(group); });
}

bool is_ambiguous(std::string_view text, char mark) {
    return is_grouped(text, mark) && std::ranges::count(text, mark) == 1;
}

/// Where its decimal mark is, or else its size.
std::size_t find_decimal_mark(std::string_view text) {
    const std::size_t last = text.find_last_of(".,");
    return last == std::string_view::npos || text.find(text[last]) != last ? text.size() : last;
}

std::string with_plain_spaces(std::string_view cell) {
    std::string text(cell.substr(0, 100));
    for (const std::string_view space : {"\u00A0", "\u202F"})
        for (std::size_t at = text.find(space); at != std::string::npos; at = text.find(space))
            text.replace(at, space.size(), " ");
    return std::string(trimmed(text));
}

} // namespace

void SheetNumbers::study(std::string_view cell) {
    const std::string text = with_plain_spaces(cell);
    if (const std::size_t mark = find_decimal_mark(text); mark < text.size() && !is_ambiguous(text, text[mark]))
        (text[mark] == '.' ? has_points_ : has_commas_) = true;
}

std::string SheetNumbers::plain(std::string_view cell) const {
    if (cell.size() > 100) return std::string(cell);
    const std::string text = with_plain_spaces(cell);
    const std::size_t mark = find_decimal_mark(text);
    std::string whole = text.substr(0, mark);
    if (mark < text.size() && is_ambiguous(text, text[mark])) {
        const bool is_decimal = text[mark] == '.' ? (has_points_ || presumes_points_) && !has_commas_
                                                  : has_commas_ && !has_points_ && !presumes_points_;
        if (!is_decimal)
            fail("{} is ambiguous; write {}{} for thousands, or {}0 for a fraction", quote(text), whole,
                 text.substr(mark + 1), text);
    }
    for (const char thousands : {'.', ',', ' ', '\''})
        if (is_grouped(whole, thousands)) std::erase(whole, thousands);
    const std::string number = mark < text.size() ? whole + '.' + text.substr(mark + 1) : whole;
    return parse_number<double>(number) ? number : text;
}

} // namespace wd
