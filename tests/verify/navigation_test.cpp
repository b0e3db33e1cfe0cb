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
std::optional<float> walk_length(const Ground& ground, Vec2 from, Vec2 goal, Vec2 half) {
    std::array<Vec2, 256> points;
    points[0] = from;
    const PathResult path = find_path(ground, from, ground.settle(goal, half), half, std::span(points).subspan(1));
    if (path.outcome != PathOutcome::reached) return std::nullopt;
    float total = 0;
    for (std::size_t leg = 0; leg < path.length; ++leg) total += distance(points[leg], points[leg + 1]);
    return total;
}

/// Watches units that are on their way somewhere. One that keeps its goal for five seconds must be nearer at some
/// point of them, by the length of the walk.
class Watch {
public:
    void observe(const Ground& ground, const Unit& unit, std::optional<Vec2> goal, Tick now) {
        if (unit.alive && ground.obstacle_at(unit.at, unit.half)) ++inside;
        watch_for_standstill(ground, unit, goal, now);
        Trip& trip = trips_[{unit.id.kind, unit.id.index}];
        if (!unit.alive || !goal || !within(*goal, trip.goal, 30) || unit.id != trip.unit)
            trip = {unit.id, goal.value_or(Vec2{}), unit.at, now};
        if (now - trip.since < window) return;
        ++trips;
        const auto before = walk_length(ground, trip.from, trip.goal, unit.half);
        const auto after = walk_length(ground, unit.at, trip.goal, unit.half);
        if (before && after && *after >= *before && *after > 60) report_stuck(unit, trip.goal, now);
        trip = {unit.id, trip.goal, unit.at, now};
    }

    void next_fight(std::uint64_t seed) {
        fight_ = seed;
        trips_.clear();
        stands_.clear();
    }

    int inside = 0;
    int stuck = 0;
    int trips = 0;

private:
    struct Trip {
        UnitId unit;
        Vec2 goal{};
        Vec2 from{};
        Tick since = 0;
    };

    /// Changing its goal again and again does not excuse a unit that stays on one spot.
    void watch_for_standstill(const Ground& ground, const Unit& unit, std::optional<Vec2> goal, Tick now) {
        Trip& stand = stands_[{unit.id.kind, unit.id.index}];
        if (!unit.alive || !goal || within(unit.at, *goal, 60) || !within(unit.at, stand.from, 30))
            stand = {unit.id, {}, unit.at, now};
        if (now - stand.since < window) return;
        stand.since = now;
        if (walk_length(ground, unit.at, *goal, unit.half).value_or(0) > 60) report_stuck(unit, *goal, now);
    }

    void report_stuck(const Unit& unit, Vec2 goal, Tick now) {
        if (++stuck <= 12)
            fmt::print("    fight {}, tick {}: {} {} is stuck at ({}, {}) on the way to ({}, {})\n", fight_, now,
                       unit.id.kind == UnitKind::wizard ? "wizard" : "minion", unit.id.index, unit.at.x, unit.at.y,
                       goal.x, goal.y);
    }

    std::uint64_t fight_ = 0;
    std::map<std::pair<UnitKind, int>, Trip> trips_;
    std::map<std::pair<UnitKind, int>, Trip> stands_;
};

std::optional<Vec2> goal_of(const World& world, const Minion& minion) {
    const bool walking = minion.activity == Activity::marching || minion.activity == Activity::chasing ||
                         minion.activity == Activity::returning;
    return walking ? std::optional(world.routes[minion.id.index].goal()) : std::nullopt;
}

void watch_fight(const SharedContent& content, std::uint64_t seed, Tick longest, Watch& watch) {
    Fight fight(content, seed, {}, {}, Opening::at_once);
    watch.next_fight(seed);
    while (!fight.world().match.is_decided() && fight.world().tick < longest) {
        fight.advance();
        const World& world = fight.world();
        const Ground ground = ground_of(world, *content);
        for (const Wizard& wizard : world.wizards) {
            const Memory& memory = fight.bot(wizard.id.index)->memory();
            watch.observe(ground, wizard, memory.travelling ? std::optional(memory.goal) : std::nullopt, world.tick);
        }
        for (const Minion& minion : world.minions) watch.observe(ground, minion, goal_of(world, minion), world.tick);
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
