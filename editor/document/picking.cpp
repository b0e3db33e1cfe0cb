#include "editor/document/picking.hpp"

namespace wd {
namespace {

template <class Visit> void each_pickable(const Level& level, const Visit& visit) {
    each_object(level, [&](ObjectRef ref, const auto& object) {
        if (!object.hidden && !object.locked) visit(ref, object);
    });
}

} // namespace

std::vector<ObjectRef> objects_at(const Level& level, const Setup& setup, Vec2 point, float pick_radius) {
    std::vector<std::pair<float, ObjectRef>> found;
    each_pickable(level, [&]<class T>(ObjectRef ref, const T& object) {
        if (Kind<T>::info.picking == Picking::box_only) return;
        if (const auto rank = Kind<T>::hit(object, setup, point, pick_radius)) found.emplace_back(*rank, ref);
    });
    std::ranges::sort(found);
    std::vector<ObjectRef> objects;
    objects.reserve(found.size());
    for (const auto& [rank, ref] : found) objects.push_back(ref);
    return objects;
}

Selection objects_in(const Level& level, const Setup& setup, const Rect& box) {
    Selection found;
    each_pickable(level, [&]<class T>(ObjectRef ref, const T& object) {
        const Rect own = object_bounds(object, setup);
        if (Kind<T>::info.picking == Picking::touch ? box.touches(own) : box.clipped(own) == own) found.push_back(ref);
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
        each_object(level, [&]<class T>(ObjectRef ref, const T& object) {
            if (next_ignored != ignored.end() && *next_ignored == ref)
                ++next_ignored;
            else if (const Rect other = object_bounds(object, setup);
                     Kind<T>::info.is_snap_target && !object.hidden && other.touches(neighbourhood))
                attract(other);
        });
    }
    for (const int axis : {0, 1})
        if (snapping.grid > 0 && !result.guides[axis])
            result.offset[axis] = std::round(box.centre()[axis] / snapping.grid) * snapping.grid - box.centre()[axis];
    return result;
}

} // namespace wd
