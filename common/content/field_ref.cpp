#include "common/content/field_ref.hpp"

#include "common/content/color.hpp"
#include "common/content/rules.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <charconv>
#include <cmath>

namespace wd {
namespace {

std::string range_text(const Range& range) {
    return fmt::format("{:.10g} to {:.10g}{}{}", range.least, range.most, range.unit.empty() ? "" : " ", range.unit);
}

template <class Number> Number read_number(std::string_view text, const Range& range) {
    if (const auto number = parse_number<Number>(text)) return *number;
    fail("expected a number from {}, not {}", range_text(range), quote(text));
}

void check_whole(double value, const Range& range) {
    if (value != std::floor(value)) fail("expected a whole number, not {}", value);
    if (value < range.least || value > range.most) fail("{} is outside the range {}", value, range_text(range));
}

void check_text(std::string_view text, const Range& range) {
    if (find_invalid_utf8(text)) fail("the text is not UTF-8");
    if (text.find('\0') != std::string_view::npos) fail("the text holds a null character");
    if (text.empty() && range.least > 0) fail("must not be empty");
    if (static_cast<double>(text.size()) > range.most) fail("longer than the limit of {} bytes", range.most);
    if (range.unit == range::id.unit && (text.find_first_of(".,=") != std::string_view::npos || text != trimmed(text)))
        fail("an id cannot hold a full stop, a comma or an equals sign, or start or end with a space: {}", quote(text));
}

void check_names(const Names& names, const Range& range) {
    check_length(names.size(), range);
    for (const std::string& name : names) check_text(name, range::id);
}

std::uint8_t read_word(std::string_view text, std::span<const std::string_view> words) {
    for (std::size_t index = 0; index < words.size(); ++index)
        if (same_word(trimmed(text), words[index])) return static_cast<std::uint8_t>(index);
    fail("unknown word {}; {}", quote(text), suggestion(text, Names(words.begin(), words.end())));
}

struct Printer {
    std::string operator()(const float* value) const { return format_number(*value); }
    std::string operator()(const std::optional<float>* value) const { return *value ? format_number(**value) : ""; }
    std::string operator()(const int* value) const { return std::to_string(*value); }
    std::string operator()(const bool* value) const { return *value ? "true" : "false"; }
    std::string operator()(const Team* team) const { return std::to_string(number_of(*team)); }
    std::string operator()(Choice choice) const { return std::string(choice.words[*choice.index]); }
    std::string operator()(const std::string* text) const { return *text; }
    std::string operator()(const Names* names) const { return joined(*names, ", "); }
    std::string operator()(const Color* color) const { return to_string(*color); }
};

struct Parser {
    std::string_view text;
    Range range;

    float real() const {
        const auto number = read_number<float>(text, range);
        check_number(number, range);
        return number;
    }
    int whole() const {
        const auto number = read_number<double>(text, range);
        check_whole(number, range);
        return static_cast<int>(number);
    }

    void operator()(float* value) const { *value = real(); }
    void operator()(std::optional<float>* value) const { *value = text.empty() ? std::nullopt : std::optional(real()); }
    void operator()(int* value) const { *value = whole(); }
    void operator()(Team* team) const { *team = static_cast<Team>(whole()); }
    void operator()(Choice choice) const { *choice.index = read_word(text, choice.words); }
    void operator()(bool* value) const {
        const bool yes = same_word(trimmed(text), "true");
        if (!yes && !same_word(trimmed(text), "false")) fail("expected true or false, not {}", quote(text));
        *value = yes;
    }
    void operator()(std::string* value) const {
        check_text(text, range);
        *value = text;
    }
    void operator()(Names* value) const {
        Names names;
        for (const std::string_view name : split(text, ','))
            if (!trimmed(name).empty()) names.emplace_back(trimmed(name));
        check_names(names, range);
        *value = std::move(names);
    }
    void operator()(Color* color) const {
        const std::string hex(trimmed(text));
        unsigned bits = 0;
        if (hex.size() != 7 || hex[0] != '#' || std::from_chars(&hex[1], &hex[7], bits, 16).ptr != &hex[7])
            fail("expected a colour such as \"#ff8800\", not {}", quote(text));
        *color = {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                  static_cast<std::uint8_t>(bits)};
    }
};

struct Checker {
    Range range;

    void operator()(const float* value) const { check_number(*value, range); }
    void operator()(const std::optional<float>* value) const {
        if (*value) check_number(**value, range);
    }
    void operator()(const int* value) const { check_whole(*value, range); }
    void operator()(const Team* team) const { check_whole(number_of(*team), range); }
    void operator()(Choice choice) const {
        if (*choice.index >= choice.words.size()) fail("unknown choice {}", *choice.index);
    }
    void operator()(const std::string* text) const { check_text(*text, range); }
    void operator()(const Names* names) const { check_names(*names, range); }
    void operator()(const bool* /*any*/) const {}
    void operator()(const Color* /*any*/) const {}
};

} // namespace

std::string FieldRef::text() const { return std::visit(Printer{}, target); }
void FieldRef::assign(std::string_view text) const { std::visit(Parser{text, info->range}, target); }
void FieldRef::check() const { std::visit(Checker{info->range}, target); }

void check_length(std::size_t length, const Range& range) {
    if (static_cast<double>(length) > range.most) fail("more than the limit of {} {}", range.most, range.unit);
}

void check_number(float value, const Range& range) {
    if (std::isnan(value) || value < static_cast<float>(range.least) || value > static_cast<float>(range.most))
        fail("{} is outside the range {}", value, range_text(range));
}

} // namespace wd
