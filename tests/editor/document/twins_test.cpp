#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

Document twin_turrets(const Turret& second) {
    Pack pack = open_field("standard");
    pack.level.symmetry = Symmetry::left_right;
    pack.level.turrets = {{"guard", Team::one, 500, 700}, second};
    Document document({pack});
    document.select({{kind_of<Turret>, 0}});
    return document;
}

TEST(Twins, ALockedOneStaysUntilItIsUnlocked) {
    const Turret locked{.type = "guard", .team = Team::two, .x = 1500, .y = 700, .locked = true};
    Document document = twin_turrets(locked);
    document.apply([](Draft& draft) { set_field(draft, "damage", "5"); });
    document.apply([](Draft& draft) { move_selection(draft, {10, 20}); });
    EXPECT_EQ(position_of(document.level().turrets[0]), Vec2(510, 720));
    EXPECT_EQ(document.level().turrets[1], locked);

    document.undo();
    for (const char* const value : {"true", "false"})
        document.apply([&](Draft& draft) { set_field(draft, "locked", value); });
    EXPECT_FALSE(document.level().turrets[1].locked);
}

TEST(Twins, OneKeepsTheValuesThatTheEditDidNotTouch) {
    Document document = twin_turrets({.type = "bastion", .team = Team::two, .x = 1500, .y = 700, .damage = 9});
    document.apply([](Draft& draft) { move_selection(draft, {10, 20}); });
    EXPECT_EQ(document.level().turrets[1],
              (Turret{.type = "bastion", .team = Team::two, .x = 1490, .y = 720, .damage = 9}));
}

TEST(Twins, AllSurviveANewArenaSizeFromEitherAnchor) {
    for (const Symmetry symmetry : {Symmetry::left_right, Symmetry::top_bottom, Symmetry::half_turn}) {
        for (const ResizeAnchor anchor : {ResizeAnchor::edges, ResizeAnchor::middle}) {
            Level level = shipped("three-roads").level;
            level.symmetry = symmetry;
            level.rocks.push_back({level.width / 2, level.height / 2});
            complete_symmetry(level);
            const Level before = level;
            const Vec2 growth{333.33F, -101};
            resize_arena(level, level.bounds().size() + growth, anchor);

            Level completed = level;
            complete_symmetry(completed);
            EXPECT_EQ(count_objects(completed), count_objects(level));
            const float moved = level.cores[0].x - before.cores[0].x;
            EXPECT_NEAR(moved, anchor == ResizeAnchor::middle ? growth.x / 2 : 0, 0.01);
        }
    }
}

} // namespace
} // namespace wd
