#include "common/bots/fight.hpp"
#include "editor/document/generator.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/stage.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>

namespace wd {
namespace {

constexpr Tick window = 5 * ticks_per_second;

/// Mazes of rocks and of trees, thickets with sealed pockets, and the editor's own arenas.
Pack generated(int index) {
    if (index % 4 == 0) return make_maze(index, 8, Walls::rocks);
    if (index % 4 == 1) return make_maze(index, 8, Walls::trees);
    if (index % 4 == 2) return make_thicket(index);
    const Rules rules = open_field("standard").rules;
    return {generate_level({.seed = index, .forest = 0.9F, .rocks = 10}, rules), rules};
}

/// The length of the walk, or nothing if there is no way.
std::optional<float> walk_length(const Ground& ground, Vec2 from, Vec2 goal, Vec2 half,
                                 std::span<const Threat> threats = {}) {
    std::array<Vec2, 256> points;
    points[0] = from;
    const PathResult path =
        find_path(ground, from, ground.settle(goal, half, from), half, std::span(points).subspan(1), threats);
    if (path.outcome != PathOutcome::reached) return std::nullopt;
    float total = 0;
    for (std::size_t leg = 0; leg < path.length; ++leg) total += distance(points[leg], points[leg + 1]);
    return total;
}

/// A unit, with the ground as it knows it. A bot may not have seen a tree fall.
struct Traveller {
    const Unit& unit;
    const Route* route; ///< Null unless it is on its way somewhere.
    Ground known;
    std::span<const Threat> threats;

    Vec2 goal() const { return route->is_cut_off() ? route->goal() : route->end(); }
};

/// One that keeps its goal for five seconds must then be nearer to it: by the shortest walk or the shortest that keeps
/// out of turrets' fire, over the ground as it knew it then or knows it now. One that changes its goal again and again
/// must at least leave the spot.
class Watch {
public:
    void observe(const Ground& ground, const Traveller& traveller, Tick now) {
        const Unit& unit = traveller.unit;
        if (unit.alive && ground.obstacle_at(unit.at, unit.half)) ++inside;
        auto& [trip, stand] = records_[{unit.id.kind, unit.id.index}];
        const bool on_its_way = unit.alive && traveller.route != nullptr && !within(unit.at, traveller.goal(), 60);
        const Record fresh{unit.id, on_its_way ? traveller.goal() : Vec2{}, unit.at, now,
                           traveller.known.fallen.in_order().size()};
        const auto has_no_way = [&] { return !walk_length(ground, unit.at, traveller.goal(), unit.half); };
        if (!on_its_way || unit.id != trip.unit || (traveller.route->is_cut_off() && now % 15 == 0 && has_no_way()))
            trip = stand = fresh;
        if (!within(fresh.goal, trip.goal, 30)) trip = fresh;
        if (!within(unit.at, stand.from, 30)) stand = fresh;

        if (now - trip.since >= window) ++trips;
        if ((now - trip.since >= window && !is_nearer(traveller, trip)) || now - stand.since >= window) {
            if (++stuck <= 12)
                fmt::print("    fight {}, tick {}: {} {} is stuck at ({}, {}) on the way to ({}, {})\n", fight_, now,
                           unit.id.kind == UnitKind::wizard ? "wizard" : "minion", unit.id.index, unit.at.x, unit.at.y,
                           fresh.goal.x, fresh.goal.y);
            stand = fresh;
        }
        if (now - trip.since >= window) trip = fresh;
    }

    void next_fight(std::uint64_t seed) {
        fight_ = seed;
        records_.clear();
    }

    int inside = 0;
    int stuck = 0;
    int trips = 0;

private:
    struct Record {
        UnitId unit;
        Vec2 goal{};
        Vec2 from{};
        Tick since = 0;
        std::size_t fallen = 0;
    };

    static bool is_nearer(const Traveller& traveller, const Record& trip) {
        FallenSet fallen_then;
        for (const ObstacleId id : std::span(traveller.known.fallen.in_order()).first(trip.fallen))
            fallen_then.insert(id);
        for (const Ground& ground : {traveller.known, Ground{traveller.known.terrain, fallen_then, {}}}) {
            for (const std::span<const Threat> avoided : {std::span<const Threat>{}, traveller.threats}) {
                const auto from = [&](Vec2 at) {
                    return walk_length(ground, at, trip.goal, traveller.unit.half, avoided).value_or(infinity);
                };
                if (from(traveller.unit.at) < from(trip.from)) return true;
            }
        }
        return false;
    }

    std::uint64_t fight_ = 0;
    std::map<std::pair<UnitKind, int>, std::pair<Record, Record>> records_;
};

void watch_fight(const SharedContent& content, std::uint64_t seed, Tick longest, Watch& watch) {
    Fight fight(content, seed, {}, {}, Opening::at_once);
    watch.next_fight(seed);
    std::vector<Threat> threats;
    while (!fight.world().match.is_decided() && fight.world().tick < longest) {
        fight.advance();
        const World& world = fight.world();
        const Ground ground = ground_of(world, *content);
        for (const Wizard& wizard : world.wizards) {
            threats.clear();
            for (const Building& turret : world.buildings)
                if (turret.alive && turret.team != wizard.team)
                    threats.push_back({turret.at, content->buildings[turret.id.index].stats.range});
            const BotMemory& memory = fight.bot(wizard.id.index)->memory();
            const Ground known{content->terrain, fight.fog_memory(wizard.team).fallen(), world.grown};
            watch.observe(ground, {wizard, memory.travelling ? &memory.route : nullptr, known, threats}, world.tick);
        }
        for (const Minion& minion : world.minions) {
            const bool walking = minion.activity == Activity::marching || minion.activity == Activity::chasing ||
                                 minion.activity == Activity::returning;
            watch.observe(ground, {minion, walking ? &world.routes[minion.id.index] : nullptr, ground}, world.tick);
        }
    }
}

void expect_sound(const Watch& watch) {
    fmt::print("    {} walks of 5 s, {} without progress; {} ticks inside an obstacle\n", watch.trips, watch.stuck,
               watch.inside);
    EXPECT_GT(watch.trips, 1000);
    EXPECT_EQ(watch.stuck, 0);
    EXPECT_EQ(watch.inside, 0);
}

TEST(Navigation, NoBotIsStuckInTenThousandDuels) {
    Watch watch;
    for (int level = 0; level < 200; ++level) {
        const SharedContent content = content_of(generated(level));
        for (int seed = 0; seed < 50; ++seed) watch_fight(content, level * 50 + seed, never, watch);
    }
    expect_sound(watch);
}

TEST(Navigation, NoUnitIsStuckInFiveHundredSieges) {
    Watch watch;
    for (int index = 0; index < 500; ++index) {
        Pack pack = generated(index);
        Level& level = pack.level;
        const Vec2 one = position_of(level.spawn_zones.front());
        const Vec2 two = position_of(level.spawn_zones.back());
        level.mode = Mode::siege;
        level.team_size = 2;
        level.lanes = {{{one, two}}};
        level.cores = {{Team::one, one.x - 40, one.y - 40}, {Team::two, two.x + 40, two.y + 40}};
        level.camps = {{"wolves", level.width / 2 + 90, level.height / 2 + 90}};
        watch_fight(content_of(pack, {"siege.core_size=40"}), index, 3 * 60 * ticks_per_second, watch);
    }
    expect_sound(watch);
}

} // namespace
} // namespace wd
