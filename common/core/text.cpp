#include "common/core/text.hpp"

#include <fmt/core.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace wd {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replace = diagonal + (lower_case(letter) == lower_case(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& letter : result) letter = lower_case(letter);
    return result;
}

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
    std::string result;
    for (const std::string& word : words) {
        if (&word != words.data()) result += separator;
        result += word;
    }
    return result;
}

std::optional<std::size_t> find_invalid_utf8(std::string_view text) {
    for (std::size_t offset = 0; offset < text.size();) {
        if (static_cast<unsigned char>(text[offset]) < 0x80) {
            ++offset;
            continue;
        }
        rapidjson::MemoryStream stream(text.data() + offset, text.size() - offset);
        if (unsigned code_point = 0; !rapidjson::UTF8<>::Decode(stream, &code_point)) return offset;
        offset += stream.Tell();
    }
    return std::nullopt;
}

std::optional<std::size_t> find_foreign_byte(std::string_view text) {
    const std::size_t offset = std::min(find_invalid_utf8(text).value_or(text.size()), text.find('\0'));
    return offset < text.size() ? std::optional(offset) : std::nullopt;
}

std::string_view without_byte_order_mark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

bool matches_search(std::string_view text, std::string_view search) {
    const std::string lowered = lower_case(text);
    return std::ranges::all_of(
        split(search, ' '), [&](std::string_view word) { return lowered.find(lower_case(word)) != std::string::npos; });
}

std::string printable(std::string_view text, std::size_t most_bytes) {
    std::string_view shown = text.substr(0, most_bytes);
    shown = shown.substr(0, find_invalid_utf8(shown).value_or(shown.size()));
    std::string result;
    for (const char letter : shown) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < 0x20 || byte == 0x7F)
            result += fmt::format("\\x{:02x}", byte);
        else
            result += letter;
    }
    if (shown.size() < text.size()) result += "...";
    return result;
}

std::string quote(std::string_view text) { return fmt::format("\"{}\"", printable(text)); }

std::string suggestion(std::string_view unknown, std::span<const std::string> known) {
    if (known.empty()) return "there are none";
    unknown = unknown.substr(0, 64);
    const auto distance = [&](const std::string& name) { return edit_distance(unknown, name); };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(2, nearest.size() / 3))
        return fmt::format("did you mean {}?", quote(nearest));
    return fmt::format("expected one of: {}", printable(joined(known, ", "), 600));
}

template <class Number> std::optional<Number> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    if (error != std::errc{} || stop != end || !std::isfinite(value)) return std::nullopt;
    return value + 0; // Turns -0 into 0.
}

template std::optional<float> parse_number(std::string_view);
template std::optional<double> parse_number(std::string_view);

std::string format_number(float value) {
    std::array<char, 64> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), value + 0, std::chars_format::fixed).ptr};
}

} // namespace wd
