#include "common/checks/problem_list.hpp"
#include "common/space/lane.hpp"

// What can be told from each object alone.
namespace wd {
namespace {

void report_outside(Vec2 at, const Place& place, ProblemList& found) {
    found.at(Severity::error, place, fmt::format("({}, {}) is outside the arena", at.x, at.y));
}

void check_positions(const Level& level, ProblemList& found) {
    const Rect arena = level.bounds();
    Level::each_field(
        [&]<class List>(const FieldInfo& info, const List& objects) {
            if constexpr (std::is_same_v<List, std::vector<Lane>>) {
                for (std::size_t index = 0; index < objects.size(); ++index)
                    for (const Vec2 point : objects[index].points)
                        if (!arena.contains(point)) report_outside(point, {info.key, index, "points"}, found);
            } else if constexpr (RecordList<List>) {
                for (std::size_t index = 0; index < objects.size(); ++index)
                    if (const Vec2 at = position_of(objects[index]); !arena.contains(at))
                        report_outside(at, {info.key, index}, found);
            }
        },
        level);
}

template <class Object, Row Type>
void check_types(const std::vector<Object>& objects, std::string_view list, const std::vector<Type>& types,
                 ProblemList& found) {
    const Names known = ids_of(types);
    for (std::size_t index = 0; index < objects.size(); ++index)
        if (const std::string& type = objects[index].type; !find_row(types, type))
            found.at(Severity::error, {list, index, "type"},
                     fmt::format("unknown type {}; {}", quote(type), suggestion(type, known)));
}

void check_cap(std::size_t count, std::size_t cap, const std::string& list, ProblemList& found) {
    if (count <= cap) return;
    found.about(Severity::error, list, fmt::format("there are {}, and a playable level has at most {}", count, cap));
    found.within_caps = false;
}

template <class Object> bool any_of_team(const std::vector<Object>& objects, Team team) {
    return std::ranges::find(objects, team, &Object::team) != objects.end();
}

void check_teams(const Level& level, ProblemList& found) {
    for (const Team team : playing_teams) {
        if (!any_of_team(level.spawn_zones, team))
            found.about(Severity::error, "spawn_zones", fmt::format("team {} has no spawn zone", number_of(team)));
        if (level.mode == Mode::siege && !any_of_team(level.cores, team))
            found.about(Severity::error, "cores", fmt::format("a siege needs a core of team {}", number_of(team)));
    }
    for (std::size_t index = 0; index < level.spawn_zones.size(); ++index)
        if (level.spawn_zones[index].team == Team::neutral)
            found.at(Severity::warning, {"spawn_zones", index, "team"}, "nobody appears in a neutral zone");
}

void check_lanes(const Level& level, ProblemList& found) {
    if (level.mode == Mode::siege && level.lanes.empty())
        found.about(Severity::warning, "lanes", "a siege with no lane has no waves");
    if (level.mode == Mode::duel && !level.lanes.empty())
        found.about(Severity::warning, "lanes", "only a siege has waves, and the mode is duel");
    for (std::size_t index = 0; index < level.lanes.size(); ++index)
        if (level.lanes[index].points.size() < 2)
            found.at(level.mode == Mode::siege ? Severity::error : Severity::warning, {"lanes", index, "points"},
                     "a lane needs at least two points");
}

void check_monster_count(const Setup& setup, ProblemList& found) {
    const std::vector<Creature>& types = setup.shared().monsters;
    std::size_t monsters = 0;
    for (const Camp& camp : setup.level.camps)
        if (const auto type = find_row(types, camp.type)) monsters += types[*type].count;
    if (monsters > max_monsters)
        found.about(Severity::warning, "camps",
                    fmt::format("they hold {} monsters and at most {} appear, so each camp gets fewer", monsters,
                                max_monsters));
}

/// Counts the waves that set out before the first one reaches the middle of its lane.
void check_minion_count(const Setup& setup, Team team, ProblemList& found) {
    const Rules& rules = setup.rules[team];
    float marching = 0;
    for (const Lane& lane : setup.level.lanes) {
        const float halfway = length_of(lane) / 2;
        for (const Creature& minion : rules.minions)
            marching += static_cast<float>(minion.count) *
                        (1 + std::floor(halfway / std::max(minion.speed, 1.F) / rules.siege.wave_interval));
    }
    if (marching > max_minions_per_team)
        found.about(Severity::warning, "lanes",
                    fmt::format("a team would have {:.0f} minions on the march and at most {} appear, so each lane "
                                "gets fewer",
                                marching, max_minions_per_team));
}

} // namespace

void check_objects(const Setup& setup, ProblemList& found) {
    const Level& level = setup.level;
    check_cap(level.turrets.size(), max_turrets, "turrets", found);
    check_cap(level.cores.size(), max_cores, "cores", found);
    check_cap(level.lanes.size(), max_lanes, "lanes", found);
    check_cap(level.camps.size(), max_camps, "camps", found);
    check_cap(level.spawn_zones.size(), max_spawn_zones, "spawn_zones", found);
    check_teams(level, found);
    check_types(level.turrets, "turrets", setup.shared().turrets, found);
    check_types(level.camps, "camps", setup.shared().monsters, found);
    check_positions(level, found);
    check_lanes(level, found);
    check_monster_count(setup, found);
    if (level.mode == Mode::siege)
        for (const Team team : playing_teams) check_minion_count(setup, team, found);
}

} // namespace wd
