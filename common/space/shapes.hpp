#pragma once

#include "common/core/geometry.hpp"

#include <optional>

namespace wd {

inline bool circle_touches(Vec2 centre, float radius, const Rect& box) {
    return within(centre, box.nearest(centre), radius);
}

inline Vec2 nearest_on_segment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 along = to - from;
    const float size = length_squared(along);
    return size > 0 ? from + along * bounded(dot(point - from, along) / size, 0.F, 1.F) : from;
}

/// Whether any point of the segment is in the box.
inline bool segment_touches(Vec2 from, Vec2 to, const Rect& box) {
    const Vec2 along = to - from;
    const Vec2 half = box.size() * 0.5F;
    return Rect::spanning(from, to).touches(box) &&
           std::abs(cross(along, box.centre() - from)) <= half.x * std::abs(along.y) + half.y * std::abs(along.x);
}

/// Whether a circle touches the box anywhere on its way from one point to the other.
inline bool swept_circle_touches(Vec2 from, Vec2 to, float radius, const Rect& box) {
    if (circle_touches(to, radius, box) || circle_touches(from, radius, box)) return true;
    if (segment_touches(from, to, box)) return true;
    const auto grazes = [&](Vec2 corner) { return within(nearest_on_segment(from, to, corner), corner, radius); };
    return grazes(box.low) || grazes(box.high) || grazes({box.low.x, box.high.y}) || grazes({box.high.x, box.low.y});
}

/// The share of the way at which a segment that touches the box first does so.
inline float entry_share(Vec2 from, Vec2 to, const Rect& box) {
    const Vec2 along = to - from;
    const Vec2 gap = box.nearest(from) - from;
    return std::max(gap.x != 0 ? gap.x / along.x : 0, gap.y != 0 ? gap.y / along.y : 0);
}

/// The square of the distance between two boxes; 0 where they touch.
inline float gap_squared(const Rect& a, const Rect& b) {
    return length_squared(upper({0, 0}, upper(a.low - b.high, b.low - a.high)));
}

} // namespace wd
