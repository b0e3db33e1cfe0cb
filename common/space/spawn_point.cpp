#include "common/space/spawn_point.hpp"

namespace wd {

Rect spawn_area(const SpawnZone& zone, const Terrain& terrain, Vec2 half) {
    const Rect inside = box_of(zone).clipped(terrain.bounds());
    if (inside.empty()) return inside;
    const Rect room = terrain.room_for(half);
    return {room.nearest(inside.low), room.nearest(inside.high)};
}

std::optional<Vec2> safest_point(const Ground& ground, const Rect& area, Vec2 half, std::span<const Threat> threats) {
    const Vec2 middle = ground.terrain.bounds().centre();
    std::optional<Vec2> best = ground.nearest_free(area.centre(), half, area, middle);
    if (!best || safety_at(*best, threats) > 0) return best;
    constexpr int steps = 8;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 share{static_cast<float>(column) / steps, static_cast<float>(row) / steps};
            const Vec2 point = ground.nearest_free(area.low + area.size() * share, half, area, middle).value_or(*best);
            if (safety_at(point, threats) > safety_at(*best, threats)) best = point;
        }
    }
    return best;
}

} // namespace wd
