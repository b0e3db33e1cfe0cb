#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Nothing here depends on the locale. Letter case is that of ASCII.
namespace wd {

constexpr char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Compares without regard to letter case.
constexpr bool same_word(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i)
        if (lower_case(a[i]) != lower_case(b[i])) return false;
    return true;
}

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> words, std::string_view separator);

/// The offset of the first byte that is not part of valid UTF-8.
std::optional<std::size_t> find_invalid_utf8(std::string_view text);

/// The same, where a null byte does not count as text either.
std::optional<std::size_t> find_foreign_byte(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// Whether each word of a search is somewhere in the text, in any order and letter case.
bool matches_search(std::string_view text, std::string_view search);

/// Makes foreign text safe for one line of a terminal or log: control characters are escaped, and it is cut short.
std::string printable(std::string_view text, std::size_t most_bytes = 80);

/// `printable`, in double quotes.
std::string quote(std::string_view text);

/// The end of a message about an unknown name: the nearest known one, or else a list of them.
std::string suggestion(std::string_view unknown, std::span<const std::string> known);

/// A finite number that fills the whole text. Defined for float and double.
template <class Number> std::optional<Number> parse_number(std::string_view text);

/// The shortest digits that read back as the same value, with no exponent.
std::string format_number(float value);

} // namespace wd
