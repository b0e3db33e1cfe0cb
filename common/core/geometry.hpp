#pragma once

#include <glm/ext/vector_float2.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

// Only + - * / and sqrt, which every compiler rounds alike, so the simulation may use all of this.
namespace wd {

using Vec2 = glm::vec2;

inline constexpr float infinity = std::numeric_limits<float>::infinity();

constexpr float square(float value) { return value * value; }
inline float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
inline float length_squared(Vec2 v) { return dot(v, v); }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }
inline bool within(Vec2 a, Vec2 b, float range) { return length_squared(b - a) <= square(range); }
inline Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
inline Vec2 lower(Vec2 a, Vec2 b) { return {std::min(a.x, b.x), std::min(a.y, b.y)}; }
inline Vec2 upper(Vec2 a, Vec2 b) { return {std::max(a.x, b.x), std::max(a.y, b.y)}; }

/// Unlike std::clamp this is defined when the bounds cross, which a designer's numbers may do.
template <class T> constexpr T bounded(T value, T low, T high) { return std::max(low, std::min(value, high)); }

inline Vec2 unit(Vec2 v, Vec2 if_zero = {}) {
    const float size = length(v);
    return size > 1e-6F ? v / size : if_zero;
}

/// Shortens `v` to `most` if it is longer.
inline Vec2 limited(Vec2 v, float most) {
    const float size_squared = length_squared(v);
    return size_squared > square(most) ? v * (most / std::sqrt(size_squared)) : v;
}

/// Turns `v` by the angle of the unit vector `turn`.
inline Vec2 rotated(Vec2 v, Vec2 turn) { return v * turn.x + perpendicular(v) * turn.y; }

/// A rectangle along the axes, with y pointing down.
struct Rect {
    Vec2 low{};
    Vec2 high{};

    static Rect around(Vec2 centre, Vec2 half) { return {centre - half, centre + half}; }
    static Rect around(Vec2 centre, float half) { return around(centre, {half, half}); }
    static Rect spanning(Vec2 a, Vec2 b) { return {lower(a, b), upper(a, b)}; }

    Vec2 centre() const { return (low + high) * 0.5F; }
    Vec2 size() const { return high - low; }
    bool empty() const { return low.x > high.x || low.y > high.y; }
    Rect grown(Vec2 by) const { return {low - by, high + by}; }
    Rect grown(float by) const { return grown({by, by}); }
    Rect joined(const Rect& other) const { return {lower(low, other.low), upper(high, other.high)}; }
    Rect clipped(const Rect& other) const { return {upper(low, other.low), lower(high, other.high)}; }
    Vec2 nearest(Vec2 point) const { return upper(low, lower(point, high)); }

    /// The border counts.
    bool contains(Vec2 point) const { return touches({point, point}); }
    bool touches(const Rect& other) const { return separation(other) <= 0; }

    /// The border does not count.
    bool encloses(Vec2 point) const { return overlaps({point, point}); }
    bool overlaps(const Rect& other) const { return separation(other) < 0; }

    /// The wider of the gaps on the two axes; negative where they overlap. It takes no branch, unlike four comparisons.
    float separation(const Rect& other) const {
        return std::max(std::max(low.x - other.high.x, other.low.x - high.x),
                        std::max(low.y - other.high.y, other.low.y - high.y));
    }

    bool operator==(const Rect&) const = default;
};

} // namespace wd
