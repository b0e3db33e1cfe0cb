#include "common/content/paths.hpp"

#include "common/core/error.hpp"

namespace wd {
namespace {

using Parts = std::span<const std::string_view>;

template <Record T> T& find_element(std::vector<T>& list, std::string_view name) {
    if constexpr (Row<T>) {
        if (const auto index = find_row(list, name)) return list[*index];
        fail("unknown id {}; {}", quote(name), suggestion(name, ids_of(list)));
    } else {
        const double index = parse_number<double>(name).value_or(-1);
        if (index < 0 || index >= static_cast<double>(list.size()) || index != std::floor(index))
            fail("there is no object {}; the list has {}, numbered from 0", quote(name), list.size());
        return list[static_cast<std::size_t>(index)];
    }
}

template <Record T> FieldRef descend(T& record, Parts parts) {
    if (parts.empty()) fail("the path needs a key at its end; {}", suggestion("", keys_of(record)));
    FieldRef found{};
    T::each_field(
        [&]<class Value>(const FieldInfo& info, Value& value) {
            if (!same_word(parts.front(), info.key)) return;
            const Parts rest = parts.subspan(1);
            if constexpr (Record<Value>) {
                found = descend(value, rest);
            } else if constexpr (RecordList<Value>) {
                if (rest.empty()) fail("{} is a list, so the path needs a row and a key after it", quote(info.key));
                found = descend(find_element(value, rest.front()), rest.subspan(1));
            } else if constexpr (Plain<Value>) {
                if (!rest.empty()) fail("{} is a single value, so the path must end there", quote(info.key));
                found = refer_to(info, value);
            } else {
                fail("a path cannot reach {}", quote(info.key));
            }
        },
        record);
    if (found.info == nullptr)
        fail("unknown key {}; {}", quote(parts.front()), suggestion(parts.front(), keys_of(record)));
    return found;
}

} // namespace

FieldRef find_field(Rules& rules, std::string_view path) { return descend(rules, split(path, '.')); }
FieldRef find_field(Level& level, std::string_view path) { return descend(level, split(path, '.')); }

ScopedPath::ScopedPath(std::string_view path) {
    const std::string_view head = path.substr(0, path.find('.'));
    of_level = same_word(head, "level");
    if (same_word(head, "team1")) team = Team::one;
    if (same_word(head, "team2")) team = Team::two;
    rest = of_level || team != Team::neutral ? path.substr(std::min(path.size(), head.size() + 1)) : path;
}

std::string path_for(Team team, std::string_view path) {
    return team == Team::neutral ? std::string(path) : fmt::format("team{}.{}", number_of(team), path);
}

Override parse_override(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) fail("expected PATH=VALUE, as in spells.red.radius=30, not {}", quote(text));
    Override change{std::string(trimmed(text.substr(0, equals))), std::string(text.substr(equals + 1))};
    check_override(change);
    return change;
}

void check_override(Override& change) {
    static constexpr FieldInfo path_info{"path", range::path, Presence::required, ""};
    static constexpr FieldInfo value_info{"value", range::prose, Presence::required, ""};
    refer_to(path_info, change.path).check();
    refer_to(value_info, change.value).check();
}

} // namespace wd
