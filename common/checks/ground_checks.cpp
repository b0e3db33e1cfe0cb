#include "common/checks/problem_list.hpp"
#include "common/space/path.hpp"
#include "common/space/spawn_point.hpp"

// What depends on how the objects lie among each other.
namespace wd {
namespace {

std::vector<Threat> threats_to(Team team, const Setup& setup) {
    std::vector<Threat> threats;
    for (const Turret& turret : setup.level.turrets)
        if (const auto stats = stats_of(turret, setup); stats && turret.team != team)
            threats.push_back({position_of(turret), stats->range});
    return threats;
}

/// Returns a point at which the team can appear.
std::optional<Vec2> check_zones(const Setup& setup, const Ground& ground, Team team, ProblemList& found) {
    const std::vector<Threat> threats = threats_to(team, setup);
    const Vec2 half = setup.rules[team].wizard.half();
    std::optional<Vec2> usable;
    std::vector<std::size_t> blocked;
    for (std::size_t index = 0; index < setup.level.spawn_zones.size(); ++index) {
        const SpawnZone& zone = setup.level.spawn_zones[index];
        if (zone.team != team) continue;
        const auto point = safest_point(ground, spawn_area(zone, ground.terrain, half), half, threats);
        if (!point)
            blocked.push_back(index);
        else if (safety_at(*point, threats) <= 0)
            found.at(Severity::warning, {"spawn_zones", index}, "all of it is under fire from hostile turrets");
        if (!usable) usable = point;
    }
    for (const std::size_t index : blocked)
        found.at(usable ? Severity::warning : Severity::error, {"spawn_zones", index},
                 "it has no free ground for a wizard");
    return usable;
}

void check_meeting(const Setup& setup, const Terrain& terrain, Vec2 from, Vec2 to, ProblemList& found) {
    FallenSet all_but_rocks;
    for (ObstacleId id = 0; id < terrain.first_rock(); ++id) all_but_rocks.insert(id);
    const auto is_sealed = [&](Vec2 start, Vec2 goal, Team team) {
        const Vec2 half = setup.rules[team].wizard.half();
        return find_path({terrain, all_but_rocks, {}}, start, goal, half, {}).outcome == PathOutcome::sealed;
    };
    if (is_sealed(from, to, Team::one) && is_sealed(to, from, Team::two))
        found.about(Severity::warning, "spawn_zones", "rocks keep the teams from reaching each other");
}

void check_buildings(const Setup& setup, const Ground& ground, ProblemList& found) {
    const std::size_t turrets = setup.level.turrets.size();
    for (ObstacleId building = 0; building < ground.terrain.first_tree(); ++building) {
        const Rect& own = ground.terrain.box(building);
        std::string_view other;
        ground.each_touching(own, [&](ObstacleId id, const Rect& box) {
            if (id == building || !box.overlaps(own)) return;
            if (ground.terrain.is_building(id))
                other = id < turrets ? "turret" : "core";
            else
                other = ground.terrain.is_rock(id) ? "rock" : "tree";
        });
        const Place place = building < turrets ? Place{"turrets", building} : Place{"cores", building - turrets};
        if (!other.empty()) found.at(Severity::warning, place, fmt::format("it overlaps a {}", other));
    }
}

void check_lane(const Ground& ground, const Lane& lane, std::size_t index, Vec2 half, ProblemList& found) {
    for (std::size_t leg = 0; leg + 1 < lane.points.size(); ++leg) {
        const Vec2 from = ground.settle(lane.points[leg], half);
        const PathOutcome outcome =
            find_path(ground, from, ground.settle(lane.points[leg + 1], half), half, {}).outcome;
        if (outcome == PathOutcome::reached) continue;
        if (outcome == PathOutcome::sealed)
            found.at(Severity::error, {"lanes", index},
                     fmt::format("it is blocked between its points {} and {}", leg, leg + 1));
        else
            found.at(Severity::warning, {"lanes", index},
                     fmt::format("minions find no way from its point {} to {}; add points between", leg, leg + 1));
        return;
    }
}

float widest_minion(const Setup& setup) {
    float size = 1;
    for (const Team team : playing_teams)
        for (const Creature& minion : setup.rules[team].minions)
            if (minion.count > 0) size = std::max(size, minion.size);
    return size;
}

} // namespace

void check_ground(const Setup& setup, const Terrain& terrain, ProblemList& found) {
    const Ground ground = Ground::untouched(terrain);
    const std::optional<Vec2> one = check_zones(setup, ground, Team::one, found);
    const std::optional<Vec2> two = check_zones(setup, ground, Team::two, found);
    if (one && two) check_meeting(setup, terrain, *one, *two, found);
    check_buildings(setup, ground, found);
    if (setup.level.mode != Mode::siege) return;
    for (std::size_t index = 0; index < setup.level.lanes.size(); ++index)
        check_lane(ground, setup.level.lanes[index], index, Vec2(widest_minion(setup) / 2), found);
}

} // namespace wd
