#include "common/checks/problem.hpp"
#include "common/sim/sim.hpp"
#include "common/space/spawn_point.hpp"

namespace wd {

Vec2 choose_spawn_point(Sim sim, Team team) {
    const Ground ground = sim.ground();
    const Vec2 half = sim.content.rules(team).wizard.half();

    std::array<Threat, max_turrets> storage;
    std::size_t threat_count = 0;
    for (const Building& turret : sim.turrets())
        if (turret.alive && turret.team != team && threat_count < storage.size())
            storage[threat_count++] = {turret.at, sim.content.buildings[turret.id.index].stats.range};
    const std::span<const Threat> threats(storage.data(), threat_count);

    std::array<const SpawnZone*, max_spawn_zones> zones;
    int zone_count = 0;
    for (const SpawnZone& zone : sim.content.level().spawn_zones)
        if (zone.team == team && zone_count < std::ssize(zones)) zones[zone_count++] = &zone;

    for (int tries = 0; tries < 64 && zone_count > 0; ++tries) {
        const Rect area = spawn_area(*zones[sim.world.random.below(zone_count)], ground.terrain, half);
        const Vec2 point = sim.world.random.point_in(area);
        if (!area.empty() && !ground.obstacle_at(point, half) && safety_at(point, threats) > 0) return point;
    }

    // Little of the zones is free and safe, so look for it.
    std::optional<Vec2> best;
    for (const SpawnZone* zone : std::span(zones.data(), zone_count)) {
        const auto point = safest_point(ground, spawn_area(*zone, ground.terrain, half), half, threats);
        if (point && (!best || safety_at(*point, threats) > safety_at(*best, threats))) best = point;
    }
    return best ? *best
                : ground.settle(zone_count > 0 ? position_of(*zones[0]) : ground.terrain.bounds().centre(), half);
}

} // namespace wd
