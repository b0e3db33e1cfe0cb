#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace wd {

enum class Layout : std::uint8_t { one_line, lines };

/// Writes JSON in the layout of our files. RapidJSON's writers cannot mix one-line objects into an indented list.
class JsonWriter {
public:
    JsonWriter& begin_object(Layout layout = Layout::one_line) { return open('{', layout); }
    JsonWriter& begin_list(Layout layout = Layout::one_line) { return open('[', layout); }
    JsonWriter& end_object() { return close('}'); }
    JsonWriter& end_list() { return close(']'); }

    JsonWriter& key(std::string_view name);
    JsonWriter& text(std::string_view value);
    JsonWriter& number(float value);
    JsonWriter& whole(std::int64_t value) { return literal(std::to_string(value)); }
    JsonWriter& boolean(bool value) { return literal(value ? "true" : "false"); }
    JsonWriter& null() { return literal("null"); }

    /// Rounds to that many places, and leaves out the zeros at the end.
    JsonWriter& rounded(double value, int places);

    /// A number or a boolean where the text spells one just as we would, and otherwise a string.
    JsonWriter& literal_or_text(std::string_view value);

    /// What has been written, with a line break at its end. The writer starts afresh.
    std::string take_line();

private:
    struct Scope {
        Layout layout;
        bool empty = true;
    };

    JsonWriter& open(char bracket, Layout layout);
    JsonWriter& close(char bracket);
    JsonWriter& literal(std::string_view value);
    void start_item();
    void new_line();

    std::string out_;
    std::vector<Scope> scopes_;
    bool after_key_ = false;
};

} // namespace wd
