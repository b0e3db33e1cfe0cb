#pragma once

#include "common/content/field_ref.hpp"
#include "editor/document/object_kinds.hpp"

#include <tuple>

// A level's objects, whatever their kind.
namespace wd {

namespace detail {
template <class Field> struct ElementOf {
    using Tuple = std::tuple<>;
};
template <Record T> struct ElementOf<std::vector<T>> {
    using Tuple = std::tuple<T>;
};

template <template <class> class Of, class... T> std::tuple<Of<T>...> wrap_each(std::tuple<T...>*);

template <class T, class... All> consteval std::size_t index_among(std::tuple<All...>* /*unused*/) {
    constexpr std::array matches{std::is_same_v<T, All>...};
    return std::ranges::find(matches, true) - matches.begin();
}
} // namespace detail

#define WD_ELEMENT_OF(Type, ...) \
    , detail::ElementOf<Type>::Tuple {}

/// One record of each kind, in the order of the level's lists.
using OneOfEachKind = decltype(std::tuple_cat(std::tuple<> {} WD_LEVEL_FIELDS(WD_ELEMENT_OF)));

#undef WD_ELEMENT_OF

/// A tuple of `Of<SpawnZone>`, `Of<Tree>` and so on.
template <template <class> class Of> using PerKind = decltype(detail::wrap_each<Of>(std::declval<OneOfEachKind*>()));

inline constexpr std::size_t object_kinds = std::tuple_size_v<OneOfEachKind>;

/// The number of a list of objects in `Level`.
enum class ObjectKind : std::uint8_t {};

template <class T>
inline constexpr auto kind_of = static_cast<ObjectKind>(detail::index_among<T>(static_cast<OneOfEachKind*>(nullptr)));

const KindInfo& info_of(ObjectKind kind);

/// The key of that kind's list in files and paths, such as `spawn_zones`.
std::string_view list_key(ObjectKind kind);

/// Where an object is in one state of a level. To keep hold of it across an edit, see identity.hpp.
struct ObjectRef {
    ObjectKind kind{};
    std::uint32_t index = 0;
    auto operator<=>(const ObjectRef&) const = default;
};

/// Sorted, with no object twice.
using Selection = std::vector<ObjectRef>;

inline bool contains(const Selection& selection, ObjectRef object) {
    return std::ranges::binary_search(selection, object);
}

/// Calls `visit(kind, key, list of each level...)` for every list of objects.
template <class Visit, class... Levels> void each_list(const Visit& visit, Levels&... levels) {
    Level::each_field(
        [&]<class List, class... Others>(const FieldInfo& info, List& list, Others&... others) {
            if constexpr (RecordList<std::remove_const_t<List>>)
                visit(kind_of<typename List::value_type>, info.key, list, others...);
        },
        levels...);
}

/// Calls `visit(ref, object)` for every object.
template <class AnyLevel, class Visit> void each_object(AnyLevel& level, const Visit& visit) {
    each_list(
        [&](ObjectKind kind, std::string_view, auto& list) {
            for (std::uint32_t index = 0; index < list.size(); ++index) visit(ObjectRef{kind, index}, list[index]);
        },
        level);
}

/// Calls `visit(object)` for each of those chosen, which must be sorted.
template <class AnyLevel, class Visit>
void each_of(AnyLevel& level, std::span<const ObjectRef> chosen, const Visit& visit) {
    auto next = chosen.begin();
    each_list(
        [&](ObjectKind kind, std::string_view, auto& list) {
            for (; next != chosen.end() && next->kind == kind; ++next)
                if (next->index < list.size()) visit(list[next->index]);
        },
        level);
}

template <class AnyLevel, class Visit> void with_object(AnyLevel& level, ObjectRef object, const Visit& visit) {
    each_of(level, {&object, 1}, visit);
}

template <class T> std::vector<T>& list_of(Level& level) {
    std::vector<T>* found = nullptr;
    each_list(
        [&]<class Other>(ObjectKind, std::string_view, std::vector<Other>& list) {
            if constexpr (std::is_same_v<T, Other>) found = &list;
        },
        level);
    return *found;
}

/// `indices` must be sorted.
template <class T> void erase_at(std::vector<T>& list, std::span<const std::uint32_t> indices) {
    if (indices.empty()) return;
    std::size_t kept = indices.front();
    auto next = indices.begin();
    for (std::size_t index = kept; index < list.size(); ++index) {
        if (next != indices.end() && *next == index)
            ++next;
        else
            list[kept++] = std::move(list[index]);
    }
    list.resize(kept);
}

/// Moves each point of an object to `to(point)`.
template <class T, class Map> void map_points(T& object, const Map& to) { Kind<T>::map_points(object, to); }

template <class T> Rect object_bounds(const T& object, const Setup& setup) { return Kind<T>::bounds(object, setup); }

/// Of them all together; nothing for an empty selection.
std::optional<Rect> bounds_of(const Level& level, std::span<const ObjectRef> chosen, const Setup& setup);

/// An object's own name, or else one such as `Turret 3`.
std::string label_of(ObjectRef object, std::string_view own_name);
std::string label_of(const Level& level, ObjectRef object);

/// The object whose value a path such as `level.turrets.0.x` names.
std::optional<ObjectRef> object_at(const Level& level, std::string_view path);
std::string path_to(ObjectRef object, std::string_view key);

/// The ids that the `type` of an object of that kind can have.
Names types_for(ObjectKind kind, const Rules& rules);

/// The level with none of its objects.
Level settings_of(const Level& level);
void copy_settings(const Level& from, Level& to);

} // namespace wd
