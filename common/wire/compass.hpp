#pragma once

#include "common/core/geometry.hpp"

#include <cstdint>
#include <numbers>

namespace wd {

/// Directions as the wire has them: the nearest of `points`, which is a power of two.
template <std::size_t points> struct Compass {
    static constexpr std::size_t size = points;
    static constexpr float point = 2 * std::numbers::pi_v<float> / points;

    static std::size_t index_of(Vec2 direction) {
        return static_cast<std::size_t>(std::lround(std::atan2(direction.y, direction.x) / point)) % points;
    }

    static Vec2 direction_of(std::size_t index) {
        return {std::cos(static_cast<float>(index) * point), std::sin(static_cast<float>(index) * point)};
    }
};

/// Where a unit looks. It changes only the picture.
using Facings = Compass<16>;
/// Where a ball flies.
using Headings = Compass<4096>;

} // namespace wd
