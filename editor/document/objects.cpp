#include "editor/document/objects.hpp"

#include "common/content/paths.hpp"

#include <fmt/core.h>

namespace wd {

const KindInfo& info_of(ObjectKind kind) {
    static constexpr auto table = []<class... T>(std::tuple<T...>*) {
        return std::array{&Kind<T>::info...};
    }(static_cast<OneOfEachKind*>(nullptr));
    return *table[static_cast<std::size_t>(kind)];
}

std::string_view list_key(ObjectKind kind) {
    static const Level empty;
    std::string_view found;
    each_list(
        [&](ObjectKind other, std::string_view key, const auto&) {
            if (other == kind) found = key;
        },
        empty);
    return found;
}

std::optional<Rect> bounds_of(const Level& level, std::span<const ObjectRef> chosen, const Setup& setup) {
    std::optional<Rect> all;
    each_of(level, chosen, [&](const auto& object) {
        const Rect own = object_bounds(object, setup);
        all = all ? all->joined(own) : own;
    });
    return all;
}

std::string label_of(ObjectRef object, std::string_view own_name) {
    return own_name.empty() ? fmt::format("{} {}", info_of(object.kind).name, object.index) : printable(own_name);
}

std::string label_of(const Level& level, ObjectRef object) {
    std::string_view name;
    with_object(level, object, [&](const auto& found) { name = found.name; });
    return label_of(object, name);
}

std::optional<ObjectRef> object_at(const Level& level, std::string_view path) {
    const std::vector<std::string_view> parts = split(path, '.');
    std::optional<ObjectRef> object;
    if (parts.size() != 4 || !ScopedPath(path).of_level) return object;
    each_list(
        [&](ObjectKind kind, std::string_view key, const auto& list) {
            const double index = parse_number<double>(parts[2]).value_or(-1);
            if (same_word(key, parts[1]) && index >= 0 && index < static_cast<double>(list.size()))
                object = {kind, static_cast<std::uint32_t>(index)};
        },
        level);
    return object;
}

std::string path_to(ObjectRef object, std::string_view key) {
    return fmt::format("level.{}.{}.{}", list_key(object.kind), object.index, key);
}

Names types_for(ObjectKind kind, const Rules& rules) {
    Names ids;
    Rules::each_field(
        [&]<class T>(const FieldInfo& info, const T& rows) {
            if constexpr (RecordList<T>)
                if (info.key == info_of(kind).type_table) ids = ids_of(rows);
        },
        rules);
    return ids;
}

void copy_settings(const Level& from, Level& to) {
    Level::each_field(
        []<class T>(const FieldInfo&, const T& source, T& target) {
            if constexpr (!RecordList<T>) target = source;
        },
        from, to);
}

Level settings_of(const Level& level) {
    Level settings;
    copy_settings(level, settings);
    return settings;
}

} // namespace wd
