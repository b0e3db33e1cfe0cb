#include "common/space/path.hpp"
#include "common/space/shapes.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

#include <set>

namespace wd {
namespace {

constexpr Vec2 body{10, 20};

struct Place {
    explicit Place(Pack pack) : content(content_of(std::move(pack))) {}
    Ground ground() const { return {content->terrain, fallen, {}}; }

    SharedContent content;
    FallenSet fallen;
};

TEST(Grid, FindsEachTouchingBoxOnceAsABruteForceSearchDoes) {
    Random random(1);
    std::vector<Rect> boxes;
    boxes.reserve(500);
    for (int count = 0; count < 500; ++count)
        boxes.push_back(Rect::around(random.point_in({{-500, -500}, {2500, 2500}}),
                                     random.point_in({{1, 1}, Vec2(count % 50 == 0 ? 900 : 40)})));
    const Grid grid(boxes);
    for (int query = 0; query < 3000; ++query) {
        const Rect area = Rect::around(random.point_in({{-900, -900}, {2900, 2900}}),
                                       random.point_in({{}, Vec2(query % 2 == 0 ? 45 : 400)}));
        std::multiset<Grid::Id> found;
        std::multiset<Grid::Id> expected;
        grid.each_touching(area, [&](Grid::Id id, const Rect&) { found.insert(id); });
        for (Grid::Id id = 0; id < boxes.size(); ++id)
            if (boxes[id].touches(area)) expected.insert(id);
        ASSERT_EQ(found, expected);
    }
}

TEST(CrowdIndex, MissesNobody) {
    Random random(2);
    std::vector<Vec2> points(200);
    CrowdIndex index;
    index.reset({{0, 0}, {3000, 1000}}, points.size());
    for (std::size_t point = 0; point < points.size(); ++point) {
        points[point] = random.point_in({{-100, -100}, {3100, 1100}});
        index.insert(point, points[point], all_teams[point % 3]);
    }
    index.finish();
    for (int query = 0; query < 500; ++query) {
        const Rect area = Rect::around(random.point_in({{-100, -100}, {3100, 1100}}), random.between(0, 300));
        std::set<std::size_t> found;
        index.each_near(area, all_but(Team::one), [&](std::size_t point) { found.insert(point); });
        for (std::size_t point = 0; point < points.size(); ++point) {
            if (point % 3 == 1 || area.contains(points[point])) {
                ASSERT_EQ(found.contains(point), point % 3 != 1);
            }
        }
    }
}

TEST(Shapes, ASweptCircleTouchesWhatItPasses) {
    const Rect box{{0, 0}, {10, 10}};
    EXPECT_TRUE(swept_circle_touches({-100, 15}, {100, 15}, 5, box));
    EXPECT_FALSE(swept_circle_touches({-100, 15.1F}, {100, 15.1F}, 5, box));
    EXPECT_FALSE(circle_touches({14, 14}, 5, box));
}

TEST(Ground, NoStepEndsInsideAnObstacle) {
    const Place place(make_thicket(3));
    Random random(3);
    Vec2 at = place.ground().settle({1000, 1000}, body);
    for (int step = 0; step < 20'000; ++step) {
        const Vec2 wanted = random.point_in(Rect::around(at, step % 10 == 0 ? 500 : 8));
        at = place.ground().slide(at, body, place.content->terrain.bounds().nearest(wanted) - at);
        ASSERT_FALSE(place.ground().obstacle_at(at, body)) << step;
    }
}

TEST(Ground, FindsTheNearestFreePointExactly) {
    Pack pack = open_field();
    pack.level.rocks = {{1000, 1000, 200, 200}, {1150, 1000, 120, 200}};
    const Place place(pack);
    EXPECT_EQ(place.ground().settle({1090, 1010}, body), Vec2(1090, 1120));
    EXPECT_FALSE(place.ground().nearest_free({1000, 1000}, body, Rect::around({1050, 1000}, 90), {}));
}

TEST(Path, IsTheShortestWayRoundARock) {
    Pack pack = open_field();
    pack.level.rocks = {{1000, 1010, 180, 160}};
    std::array<Vec2, 4> points{};
    const PathResult path = find_path(Place(pack).ground(), {500, 1000}, {1500, 1000}, body, points);
    ASSERT_EQ(path.outcome, PathOutcome::reached);
    ASSERT_EQ(path.length, 3U);
    EXPECT_LT(distance(points[0], {900, 910}), 0.5F);
    EXPECT_LT(distance(points[1], {1100, 910}), 0.5F);
}

TEST(Path, TakesAGapThatJustFitsAndNoNarrower) {
    for (const float gap : {41.F, 39.F}) {
        Pack pack = open_field();
        pack.level.rocks = {{1000, 250 - gap / 2, 40, 500}, {1000, 1300 + gap / 2, 40, 1600}};
        pack.level.rocks.push_back({1000, 0, 40, 100});
        EXPECT_EQ(find_path(Place(pack).ground(), {500, 1000}, {1500, 1000}, body, {}).outcome,
                  gap > 40 ? PathOutcome::reached : PathOutcome::sealed);
    }
}

TEST(Path, SolvesMazesWithEveryLegClear) {
    for (const Walls walls : {Walls::rocks, Walls::trees}) {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Place place(make_maze(seed, 10, walls));
            std::vector<Vec2> points(max_path_corners, {90, 90});
            const PathResult path =
                find_path(place.ground(), points[0], {1710, 1710}, body, std::span(points).subspan(1));
            ASSERT_EQ(path.outcome, PathOutcome::reached) << seed;
            for (std::size_t leg = 0; leg < path.length; ++leg)
                EXPECT_FALSE(place.ground().obstacle_between(points[leg], points[leg + 1], body));
        }
    }
}

TEST(Path, KnowsASealedPocketQuickly) {
    Pack pack = open_field();
    seal(pack.level, {1500, 1000}, 100);
    const PathResult path = find_path(Place(pack).ground(), {500, 1000}, {1500, 1000}, body, {});
    EXPECT_EQ(path.outcome, PathOutcome::sealed);
    EXPECT_LT(path.tests, 100);
}

} // namespace
} // namespace wd
