#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

Stage lone_wizard(const Pack& pack = open_field(), const Names& changes = {}, Vec2 at = {500, 500}) {
    Stage stage(pack, changes);
    stage.add_wizard(Team::one, at);
    return stage;
}

TEST(Wizards, MoveAtOneSpeedInAnyDirection) {
    for (const Vec2 way : {Vec2{1, 0}, Vec2{1, 1}, Vec2{-3, 4}}) {
        Stage stage = lone_wizard();
        stage.inputs[0].set_move(way);
        stage.run(60);
        EXPECT_NEAR(distance(stage.wizard(0).at, {500, 500}), 30, 0.01);
    }
}

TEST(Wizards, SlideAlongTreesRocksAndTurretsButNotEachOther) {
    for (int kind = 0; kind < 3; ++kind) {
        Pack pack = open_field();
        if (kind == 0) pack.level.trees = {{521, 500}};
        if (kind == 1) pack.level.rocks = {{551, 500}};
        if (kind == 2) pack.level.turrets = {{"guard", Team::one, 531, 500}};
        Stage stage = lone_wizard(pack);
        stage.add_wizard(Team::one, {500, 510});
        stage.inputs[0].set_move({1, 1});
        stage.run(60);
        EXPECT_EQ(stage.wizard(0).at.x, 501);
        EXPECT_NEAR(stage.wizard(0).at.y, 521.2, 0.1);
    }
}

TEST(Wizards, NoSpeedPassesThroughATree) {
    Pack pack = open_field();
    pack.level.trees = {{700, 500}};
    Stage stage = lone_wizard(pack, {"wizard.speed=30000"});
    stage.inputs[0].set_move({1, 0});
    stage.run(3);
    EXPECT_EQ(stage.wizard(0).at.x, 680);
}

TEST(Wizards, AWallKeepsTheBoxInside) {
    Stage stage = lone_wizard(open_field(), {}, {15, 25});
    stage.inputs[0].set_move({-1, -1});
    stage.run(60);
    EXPECT_EQ(stage.wizard(0).at, Vec2(10, 20));
}

TEST(Wizards, ALethalEdgeKillsOnceTheCentreLeaves) {
    Stage stage = lone_wizard(open_field(), {"level.edge=lethal"}, {1, 500});
    stage.inputs[0].set_move({-1, 0});
    stage.run(2);
    EXPECT_TRUE(stage.wizard(0).alive);
    stage.run(1);
    EXPECT_FALSE(stage.wizard(0).alive);
    EXPECT_EQ(stage.wizard(0).health, 0);
}

TEST(Wizards, TheDeadTakeNoInputAndNoHitsAndTheirBallsFlyOn) {
    Stage stage = lone_wizard();
    stage.add_wizard(Team::two, {700, 500});
    stage.wizard(0).health = 0;
    stage.cast(0, "blue", {700, 500});
    stage.cast(1, "blue", {400, 500});
    stage.run(1);
    stage.inputs[0].set_move({1, 0});
    stage.cast(0, "red", {700, 500});
    stage.run(100);
    EXPECT_EQ(stage.wizard(0).at, Vec2(500, 500));
    EXPECT_EQ(stage.count(EventKind::cast), 2);
    EXPECT_EQ(stage.count(EventKind::hit), 1);
    EXPECT_EQ(stage.count(EventKind::death), 1);
    EXPECT_EQ(stage.wizard(1).health, 275);
}

TEST(Wizards, ReturnWithFullManaAndTheStartingZoom) {
    Stage stage = lone_wizard();
    stage.wizard(0).health = 0;
    stage.wizard(0).mana = 5;
    stage.wizard(0).zoom = 2;
    stage.run(120);
    EXPECT_FALSE(stage.wizard(0).alive);
    stage.run(1);
    EXPECT_TRUE(stage.wizard(0).alive);
    EXPECT_EQ(stage.wizard(0).mana, 300);
    EXPECT_EQ(stage.wizard(0).zoom, 7);
}

TEST(Wizards, TwoCanKillEachOtherInOneTick) {
    Stage stage = lone_wizard(open_field(), {"wizard.health=10"});
    stage.add_wizard(Team::two, {600, 500});
    stage.cast(0, "red", {600, 500});
    stage.cast(1, "red", {500, 500});
    stage.run(60);
    EXPECT_EQ(stage.wizard(0).died_at, stage.wizard(1).died_at);
    EXPECT_EQ(stage.count(EventKind::death), 2);
    EXPECT_EQ(stage.wizard(0).health, 0);
}

TEST(Wizards, SpawnClearOfObstaclesAndOfHostileFire) {
    Pack pack = open_field();
    pack.level.rocks = {{300, 960, 200, 100}};
    pack.level.turrets = {{"guard", Team::two, 450, 1050}};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Stage stage = Stage::match(pack, {}, seed);
        const Wizard& wizard = stage.wizard(0);
        EXPECT_TRUE(box_of(pack.level.spawn_zones[0]).contains(wizard.at));
        EXPECT_FALSE(ground_of(stage.world, *stage.content).obstacle_at(wizard.at, wizard.half));
        EXPECT_GT(distance(wizard.at, {450, 1050}), 200);
    }
}

TEST(Sight, ZoomMovesAtItsSpeedWithinItsLimits) {
    Stage stage = lone_wizard();
    stage.inputs[0].ask_zoom(50);
    stage.run(60);
    EXPECT_NEAR(stage.wizard(0).zoom, 8.2, 0.001);
    stage.run(200);
    EXPECT_EQ(stage.wizard(0).zoom, 10);
    EXPECT_EQ(sight_of(stage.wizard(0), *stage.content).size(), Vec2(128, 72));
}

TEST(Sight, ManaReturnsAtTheFreeZoomAndDrainsBelowIt) {
    const Rules rules = open_field().rules;
    EXPECT_EQ(mana_flow(rules, 5), 0.6F);
    for (const float zoom : {1.5F, 2.F, 4.99F}) EXPECT_NEAR(mana_flow(rules, zoom), -1.8 * zoom, 1e-4);
}

TEST(Sight, WithNoManaTheViewClosesAndStaysUntilAskedAnew) {
    Stage stage = lone_wizard();
    stage.wizard(0).mana = 1;
    stage.wizard(0).zoom = stage.wizard(0).zoom_goal = 2;
    stage.run(600);
    EXPECT_EQ(stage.wizard(0).zoom, 5);
    EXPECT_GT(stage.wizard(0).mana, 4);
    stage.inputs[0].ask_zoom(2);
    stage.run(10);
    EXPECT_NEAR(stage.wizard(0).zoom, 4.8, 0.001);
}

TEST(Sight, AskingOnEveryTickBuysNoViewWithoutMana) {
    Stage stage = lone_wizard();
    stage.wizard(0).mana = 0;
    for (int tick = 0; tick < 600; ++tick) {
        stage.inputs[0].ask_zoom(1.5F);
        stage.run(1);
        ASSERT_GT(stage.wizard(0).zoom, 4.7);
    }
}

TEST(Shield, NeedsItsManaAndDecaysNoLowerThanFullHealth) {
    Stage stage = lone_wizard(open_field(), {"wizard.mana_regen=0"});
    stage.wizard(0).mana = 22;
    stage.inputs[0].shield = true;
    stage.run(10);
    EXPECT_EQ(stage.wizard(0).health, 304);
    EXPECT_EQ(stage.wizard(0).mana, 2);
    stage.run(400);
    EXPECT_EQ(stage.wizard(0).health, 300);
}

TEST(Shield, ItsTimerStartsAgainWithTheNextShield) {
    Stage stage = lone_wizard();
    stage.wizard(0).health = 310;
    stage.run(100);
    stage.wizard(0).health = 290;
    stage.run(1);
    stage.wizard(0).health = 310;
    stage.run(119);
    EXPECT_EQ(stage.wizard(0).health, 310);
    stage.run(1);
    EXPECT_EQ(stage.wizard(0).health, 307);
}

} // namespace
} // namespace wd
