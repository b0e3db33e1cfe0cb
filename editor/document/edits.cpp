#include "editor/document/edits.hpp"

#include "common/core/error.hpp"

#include <numeric>

namespace wd {
namespace {

template <class Visit> void each_unlocked(Draft& draft, const Visit& visit) {
    each_of(draft.level, draft.selection, [&](auto& object) {
        if (!object.locked) visit(object);
    });
}

template <class Map> void map_selection(Draft& draft, const Map& to) {
    each_unlocked(draft, [&](auto& object) { map_points(object, to); });
}

Rect selection_bounds(const Draft& draft) {
    return bounds_of(draft.level, draft.selection, draft.setup).value_or(Rect{});
}

template <class Object> void shift(Object& object, Axis axis, float by) {
    map_points(object, [&](Vec2 point) { return point + (axis == Axis::x ? Vec2{by, 0} : Vec2{0, by}); });
}

float edge_of(const Rect& box, Axis axis, Alignment alignment) {
    const std::array edges{box.low, box.centre(), box.high};
    return edges[static_cast<std::size_t>(alignment)][static_cast<int>(axis)];
}

} // namespace

Edit replace_level(Level level) {
    return [level = std::move(level)](Draft& draft) {
        Pack version{level, {}};
        inherit_ids({std::move(draft.level), {}}, version);
        draft.level = std::move(version.level);
        draft.verbatim = true;
    };
}

void add_objects(Draft& draft, const Level& group, Vec2 offset) {
    draft.selection.clear();
    each_list(
        [&](ObjectKind kind, std::string_view, auto& list, const auto& added) {
            for (auto object : added) {
                map_points(object, [&](Vec2 point) { return point + offset; });
                object.locked = object.hidden = false;
                object.instance = InstanceId::none;
                draft.selection.push_back({kind, static_cast<std::uint32_t>(list.size())});
                list.push_back(std::move(object));
            }
        },
        draft.level, group);
}

void place_objects(Draft& draft, const Level& group) {
    add_objects(draft, group);
    each_object(group, [&]<class T>(ObjectRef, const T&) { Kind<T>::on_placed(draft.level); });
}

Level extract(const Level& level, const Selection& chosen) {
    Level group{.width = level.width, .height = level.height};
    each_list(
        [&](ObjectKind kind, std::string_view, auto& taken, const auto& list) {
            for (const ObjectRef object : chosen)
                if (object.kind == kind) taken.push_back(list[object.index]);
        },
        group, level);
    return group;
}

Vec2 centre_of(const Level& group, const Setup& setup) {
    Selection all;
    each_object(group, [&](ObjectRef object, const auto&) { all.push_back(object); });
    return bounds_of(group, all, setup).value_or(Rect{}).centre();
}

void erase_selection(Draft& draft) {
    each_list(
        [&](ObjectKind kind, std::string_view, auto& list) {
            std::vector<std::uint32_t> doomed;
            for (const ObjectRef object : draft.selection)
                if (object.kind == kind && !list[object.index].locked) doomed.push_back(object.index);
            erase_at(list, doomed);
        },
        draft.level);
    draft.selection.clear();
}

void move_selection(Draft& draft, Vec2 offset) {
    map_selection(draft, [&](Vec2 point) { return point + offset; });
}

void flip_selection(Draft& draft, Axis axis) {
    const Vec2 centre = selection_bounds(draft).centre();
    map_selection(draft, [&](Vec2 point) {
        return axis == Axis::x ? Vec2{2 * centre.x - point.x, point.y} : Vec2{point.x, 2 * centre.y - point.y};
    });
}

void turn_selection(Draft& draft) {
    const Vec2 centre = selection_bounds(draft).centre();
    each_unlocked(draft, [&]<class T>(T& object) {
        map_points(object, [&](Vec2 point) { return centre + perpendicular(point - centre); });
        Kind<T>::turn(object);
    });
}

void align_selection(Draft& draft, Axis axis, Alignment alignment) {
    // One object alone is aligned with the arena.
    const float line =
        edge_of(draft.selection.size() == 1 ? draft.level.bounds() : selection_bounds(draft), axis, alignment);
    each_unlocked(draft, [&](auto& object) {
        shift(object, axis, line - edge_of(object_bounds(object, draft.setup), axis, alignment));
    });
}

void distribute_selection(Draft& draft, Axis axis) {
    std::vector<float> centres;
    each_unlocked(draft, [&](const auto& object) {
        centres.push_back(edge_of(object_bounds(object, draft.setup), axis, Alignment::centre));
    });
    if (centres.size() < 3) return;
    std::vector<std::size_t> order(centres.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return centres[index]; });
    const float first = centres[order.front()];
    const float gap = (centres[order.back()] - first) / static_cast<float>(order.size() - 1);
    std::vector<float> shifts(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        shifts[order[rank]] = first + gap * static_cast<float>(rank) - centres[order[rank]];
    auto next = shifts.begin();
    each_unlocked(draft, [&](auto& object) { shift(object, axis, *next++); });
}

void resize_selection(Draft& draft, const Rect& box) {
    each_unlocked(draft, [&]<class T>(T& object) {
        if constexpr (HasSize<T>) Kind<T>::resize(object, box);
    });
}

void edit_selected_paths(Draft& draft, const std::function<void(std::vector<Vec2>&)>& change) {
    each_unlocked(draft, [&]<class T>(T& object) {
        if constexpr (HasPoints<T>) change(object.points);
    });
}

void set_field(Draft& draft, std::string_view key, std::string_view value) {
    const bool is_label = key == "locked" || key == "hidden" || key == "name";
    each_of(draft.level, draft.selection, [&]<class T>(T& object) {
        if (object.locked && !is_label) return;
        T::each_field(
            [&]<class Value>(const FieldInfo& info, Value& member) {
                if constexpr (Plain<Value>)
                    if (info.key == key) refer_to(info, member).assign(value);
            },
            object);
    });
}

std::string normalise_typed_number(std::string_view typed) {
    std::string number(trimmed(typed));
    const std::size_t comma = number.find(',');
    if (comma == std::string::npos) return number;
    if (number.size() - comma == 4 && parse_number<double>(number.substr(0, comma)).value_or(0) != 0)
        fail("{} could mean two things; leave out a thousands separator, or use a decimal point", quote(number));
    number[comma] = '.';
    return number;
}

} // namespace wd
