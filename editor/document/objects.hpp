#pragma once

#include "common/content/field_ref.hpp"
#include "common/content/setup.hpp"

// A level's objects, whatever their kind.
namespace wd {

/// In the order of the level's lists.
enum class ObjectKind : std::uint8_t { spawn_zone, tree, rock, turret, lane, core, camp, patch, decoration };

inline constexpr std::size_t object_kinds = 9;

constexpr std::array<std::string_view, object_kinds> words_of(ObjectKind /*unused*/) {
    return {"Spawn zone", "Tree", "Rock", "Turret", "Lane", "Core", "Camp", "Paint patch", "Decoration"};
}

struct ObjectRef {
    ObjectKind kind = ObjectKind::tree;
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
    std::uint8_t kind = 0;
    Level::each_field(
        [&]<class List, class... Others>(const FieldInfo& info, List& list, Others&... others) {
            if constexpr (RecordList<std::remove_const_t<List>>)
                visit(static_cast<ObjectKind>(kind++), info.key, list, others...);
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

/// Calls `visit(object)` for each of those chosen.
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

template <class T>
concept Sized = requires(T object) { object.width; };

template <class T>
concept OfTeam = requires(T object) { object.team; };

template <class T>
concept IsLane = std::is_same_v<std::remove_cvref_t<T>, Lane>;

inline constexpr float camp_radius = 44;

template <Sized T> Rect bounds_of(const T& object, const Setup& /*unused*/) { return box_of(object); }

Rect bounds_of(const Lane& lane, const Setup& setup);

Rect bounds_of(const Camp& camp, const Setup& setup);
Rect bounds_of(const Patch& patch, const Setup& setup);
Rect bounds_of(const Decoration& decoration, const Setup& setup);

/// Of them all together; nothing for an empty selection.
std::optional<Rect> bounds_of(const Level& level, std::span<const ObjectRef> chosen, const Setup& setup);

/// Its own name, or else one such as `Turret 3`.
std::string label_of(const Level& level, ObjectRef object);

/// Rounds to hundredths, which keeps files tidy, and holds the value within what a file can have.
inline float tidy(float value, const Range& limits = range::coordinate) {
    return static_cast<float>(bounded(std::round(double{value} * 100) / 100, limits.least, limits.most)) + 0;
}

/// Puts each point of an object where `to` says.
template <class Object, class Map> void map_points(Object& object, const Map& to) {
    const auto move = [&](float& x, float& y) {
        const Vec2 point = to(Vec2{x, y});
        if (point.x != x) x = tidy(point.x);
        if (point.y != y) y = tidy(point.y);
    };
    if constexpr (IsLane<Object>)
        for (Vec2& point : object.points) move(point.x, point.y);
    else
        move(object.x, object.y);
}

} // namespace wd
