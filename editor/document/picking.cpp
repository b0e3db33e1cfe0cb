#include "editor/document/picking.hpp"

#include "common/space/shapes.hpp"

namespace wd {
namespace {

template <class Visit> void each_pickable(const Level& level, const Visit& visit) {
    each_object(level, [&](ObjectRef ref, const auto& object) {
        if (!object.hidden && !object.locked) visit(ref, object);
    });
}

bool passes_near(const Lane& lane, Vec2 point, float slack) {
    for (std::size_t index = 0; index < lane.points.size(); ++index) {
        const Vec2 next = lane.points[std::min(index + 1, lane.points.size() - 1)];
        if (within(nearest_on_segment(lane.points[index], next, point), point, 2 * slack)) return true;
    }
    return false;
}

} // namespace

std::vector<ObjectRef> objects_at(const Level& level, const Setup& setup, Vec2 point, float slack) {
    std::vector<std::pair<float, ObjectRef>> found;
    each_pickable(level, [&]<class T>(ObjectRef ref, const T& object) {
        if constexpr (IsLane<T>) {
            if (passes_near(object, point, slack)) found.emplace_back(square(camp_radius * 2), ref);
        } else if (const Rect box = bounds_of(object, setup);
                   ref.kind != ObjectKind::patch && box.grown(slack).contains(point)) {
            found.emplace_back(box.size().x * box.size().y + distance(point, box.centre()), ref);
        }
    });
    std::ranges::sort(found);
    std::vector<ObjectRef> objects;
    objects.reserve(found.size());
    for (const auto& [size, ref] : found) objects.push_back(ref);
    return objects;
}

Selection objects_in(const Level& level, const Setup& setup, const Rect& box) {
    Selection found;
    each_pickable(level, [&](ObjectRef ref, const auto& object) {
        const Rect own = bounds_of(object, setup);
        const bool backdrop =
            ref.kind == ObjectKind::lane || ref.kind == ObjectKind::spawn_zone || ref.kind == ObjectKind::patch;
        if (backdrop ? box.clipped(own) == own : box.touches(own)) found.push_back(ref);
    });
    return found;
}

Selection all_objects(const Level& level) {
    Selection all;
    each_pickable(level, [&](ObjectRef ref, const auto&) { all.push_back(ref); });
    return all;
}

Snap snap(const Level& level, const Setup& setup, const Rect& box, const Selection& ignored, Snapping snapping) {
    Snap result;
    Vec2 least(snapping.reach);
    const auto attract = [&](const Rect& other) {
        const std::array pairs{std::pair{box.centre(), other.centre()}, std::pair{box.low, other.low},
                               std::pair{box.high, other.high}, std::pair{box.low, other.high},
                               std::pair{box.high, other.low}};
        for (const auto& [own, theirs] : pairs) {
            for (const int axis : {0, 1}) {
                if (std::abs(theirs[axis] - own[axis]) >= least[axis]) continue;
                result.offset[axis] = theirs[axis] - own[axis];
                result.guides[axis] = theirs[axis];
                least[axis] = std::abs(result.offset[axis]);
            }
        }
    };
    if (snapping.reach > 0) {
        attract(level.bounds());
        const Rect neighbourhood = box.grown(25 * snapping.reach);
        auto next_ignored = ignored.begin();
        each_object(level, [&](ObjectRef ref, const auto& object) {
            if (next_ignored != ignored.end() && *next_ignored == ref)
                ++next_ignored;
            else if (const Rect other = bounds_of(object, setup);
                     ref.kind < ObjectKind::patch && !object.hidden && other.touches(neighbourhood))
                attract(other);
        });
    }
    for (const int axis : {0, 1})
        if (snapping.grid > 0 && !result.guides[axis])
            result.offset[axis] = std::round(box.centre()[axis] / snapping.grid) * snapping.grid - box.centre()[axis];
    return result;
}

} // namespace wd
