#include "common/content/field_ref.hpp"
#include "common/content/rules.hpp"
#include "common/content/scenario.hpp"
#include "editor/cli/commands.hpp"

#include <fmt/format.h>

namespace wd {
namespace {

std::string span_of(const Range& range) { return fmt::format("{:.10g} to {:.10g}", range.least, range.most); }

/// The values that a field takes, and their unit.
template <class T> std::pair<std::string, std::string_view> values_of(const T& value, const Range& range) {
    if constexpr (WordEnum<T>) {
        Names words;
        for (const std::string_view word : words_of(value)) words.push_back(fmt::format("`{}`", word));
        return {joined(words, ", "), ""};
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::optional<bool>>) {
        return {"`true`, `false`", ""};
    } else if constexpr (std::is_same_v<T, Color>) {
        return {"`#rrggbb`", ""};
    } else if constexpr (std::is_same_v<T, std::string>) {
        return {fmt::format("text of {} bytes", span_of(range)), ""};
    } else if constexpr (std::is_same_v<T, std::optional<Vec2>>) {
        return {"`[x, y]`, each " + span_of(range), range.unit};
    } else if constexpr (Record<T>) {
        return {"an object", ""};
    } else if constexpr (requires { value.size(); }) {
        return {fmt::format("at most {:.10g} {}", range.most, range.unit), ""};
    } else {
        return {span_of(range) + (std::is_same_v<T, int> ? ", whole" : ""), range.unit};
    }
}

template <class T> std::string default_of(const FieldInfo& info, T& value) {
    if (info.presence == Presence::required) return "required";
    if constexpr (Plain<T>) {
        if (const std::string text = refer_to(info, value).text(); !text.empty()) return fmt::format("`{}`", text);
    } else if constexpr (requires { value.front().id; }) {
        Names ids;
        for (const auto& row : value) ids.push_back(fmt::format("`{}`", row.id));
        return joined(ids, ", ");
    }
    return "";
}

template <Record T> void print_record(const std::string& heading, const std::string& path) {
    T record;
    fmt::print("\n{}\n\n| Key | Values | Unit | Default | Meaning |\n|---|---|---|---|---|\n", heading);
    T::each_field(
        [](const FieldInfo& info, auto& value) {
            const auto [values, unit] = values_of(value, info.range);
            fmt::print("| `{}` | {} | {} | {} | {} |\n", info.key, values, unit, default_of(info, value), info.help);
        },
        record);
    T::each_field(
        [&]<class Value>(const FieldInfo& info, const Value&) {
            const std::string inner = path + std::string(info.key);
            if constexpr (Record<Value>)
                print_record<Value>(fmt::format("### `{}`", inner), inner + '.');
            else if constexpr (RecordList<Value>)
                print_record<typename Value::value_type>(fmt::format("### `{}[]`", inner), inner + "[].");
        },
        record);
}

} // namespace

void add_reference(CommandLine tool) {
    tool.command("reference", "Print every key of the files, with its unit, range and default, as Markdown").action([] {
        fmt::print("# Reference\n\n`wizard-tool reference` prints this page from the field lists. "
                   "[Formats](formats.md) says how the\n"
                   "files are laid out and read.\n");
        print_record<Level>("## Level", "");
        print_record<Rules>("## Rules", "");
        print_record<Scenario>("## Scenario", "");
        return 0;
    });
}

} // namespace wd
