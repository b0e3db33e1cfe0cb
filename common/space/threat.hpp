#pragma once

#include "common/space/shapes.hpp"

#include <span>

namespace wd {

/// A turret's reach.
struct Threat {
    Vec2 at;
    float range;

    /// Whether a straight walk comes within range. From or to a point inside, it only has to go no deeper.
    bool is_crossed(Vec2 from, Vec2 to, bool may_start_inside, bool may_end_inside) const {
        const float nearest = length_squared(nearest_on_segment(from, to, at) - at);
        return nearest < square(range + 4) && !(may_start_inside && nearest >= 0.99F * length_squared(from - at)) &&
               !(may_end_inside && nearest >= 0.99F * length_squared(to - at));
    }
};

/// How far a point is beyond the reach of the nearest threat. It is safe only if this is positive.
inline float safety_at(Vec2 point, std::span<const Threat> threats) {
    float safety = infinity;
    for (const Threat& threat : threats) safety = std::min(safety, distance(point, threat.at) - threat.range);
    return safety;
}

} // namespace wd
