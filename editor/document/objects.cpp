#include "editor/document/objects.hpp"

#include <fmt/core.h>

namespace wd {

Rect bounds_of(const Camp& camp, const Setup& /*unused*/) { return Rect::around(position_of(camp), camp_radius); }

Rect bounds_of(const Patch& patch, const Setup& /*unused*/) { return Rect::around(position_of(patch), patch.radius); }

Rect bounds_of(const Decoration& decoration, const Setup& /*unused*/) {
    return Rect::around(position_of(decoration), 12);
}

Rect bounds_of(const Lane& lane, const Setup& /*unused*/) {
    if (lane.points.empty()) return {};
    Rect bounds{lane.points.front(), lane.points.front()};
    for (const Vec2 point : lane.points) bounds = bounds.joined({point, point});
    return bounds;
}

std::optional<Rect> bounds_of(const Level& level, std::span<const ObjectRef> chosen, const Setup& setup) {
    std::optional<Rect> all;
    each_of(level, chosen, [&](const auto& object) {
        const Rect own = bounds_of(object, setup);
        all = all ? all->joined(own) : own;
    });
    return all;
}

std::string label_of(const Level& level, ObjectRef object) {
    std::string name;
    with_object(level, object, [&](const auto& found) { name = printable(found.name); });
    return name.empty() ? fmt::format("{} {}", word_for(object.kind), object.index) : name;
}

} // namespace wd
