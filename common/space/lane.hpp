#pragma once

#include "common/content/level.hpp"

namespace wd {

/// The point that a team comes to once it has passed that many. Team 1 walks a lane forward, and team 2 back.
inline Vec2 point_along(const Lane& lane, Team team, std::size_t passed) {
    return lane.points[team == Team::one ? passed : lane.points.size() - 1 - passed];
}

} // namespace wd
