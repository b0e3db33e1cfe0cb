#pragma once

#include "common/space/ground.hpp"
#include "common/space/threat.hpp"

namespace wd {

/// Where in a spawn zone a body's centre may be. It is empty if the zone is outside the arena.
Rect spawn_area(const SpawnZone& zone, const Terrain& terrain, Vec2 half);

/// The free point of `area` that is farthest from fire, among a lattice of candidates.
std::optional<Vec2> safest_point(const Ground& ground, const Rect& area, Vec2 half, std::span<const Threat> threats);

} // namespace wd
