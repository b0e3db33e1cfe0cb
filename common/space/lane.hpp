#pragma once

#include "common/content/level.hpp"

namespace wd {

/// The point that a team comes to once it has passed that many. Team 1 walks a lane forward, and team 2 back.
inline Vec2 point_along(const Lane& lane, Team team, std::size_t passed) {
    return lane.points[team == Team::one ? passed : lane.points.size() - 1 - passed];
}

inline float length_of(const Lane& lane) {
    float sum = 0;
    for (std::size_t leg = 1; leg < lane.points.size(); ++leg) sum += distance(lane.points[leg - 1], lane.points[leg]);
    return sum;
}

} // namespace wd
