#include "common/content/json_writer.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

#include <utility>

namespace wd {

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    out_ += ": ";
    after_key_ = true;
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
    start_item();
    out_ += '"';
    for (const char letter : value) {
        if (letter == '"' || letter == '\\') out_ += '\\';
        if (letter == '\n')
            out_ += "\\n";
        else if (static_cast<unsigned char>(letter) < 0x20)
            out_ += fmt::format("\\u{:04x}", static_cast<int>(letter));
        else
            out_ += letter;
    }
    out_ += '"';
    return *this;
}

JsonWriter& JsonWriter::number(float value) { return literal(format_number(value)); }

JsonWriter& JsonWriter::rounded(double value, int places) {
    std::string digits = fmt::format("{:#.{}f}", value, places);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) digits.pop_back();
    return literal(digits == "-0" ? "0" : digits);
}

JsonWriter& JsonWriter::literal_or_text(std::string_view value) {
    const auto parsed = parse_number<float>(value);
    const bool bare = value == "true" || value == "false" || (parsed && format_number(*parsed) == value);
    return bare ? literal(value) : text(value);
}

std::string JsonWriter::take_line() {
    out_ += '\n';
    return std::exchange(out_, {});
}

JsonWriter& JsonWriter::open(char bracket, Layout layout) {
    start_item();
    out_ += bracket;
    scopes_.push_back({layout});
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    const Scope scope = scopes_.back();
    scopes_.pop_back();
    if (scope.layout == Layout::lines && !scope.empty) new_line();
    out_ += bracket;
    return *this;
}

JsonWriter& JsonWriter::literal(std::string_view value) {
    start_item();
    out_ += value;
    return *this;
}

void JsonWriter::start_item() {
    if (std::exchange(after_key_, false) || scopes_.empty()) return;
    const bool first = std::exchange(scopes_.back().empty, false);
    if (!first) out_ += ',';
    if (scopes_.back().layout == Layout::lines)
        new_line();
    else if (!first)
        out_ += ' ';
}

void JsonWriter::new_line() {
    out_ += '\n';
    out_.append(2 * scopes_.size(), ' ');
}

} // namespace wd
