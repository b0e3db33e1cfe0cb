#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

Stage casting(std::string_view spell, Vec2 aim, const Pack& pack = open_field(), const Names& changes = {}) {
    Stage stage(pack, changes);
    stage.cast(stage.add_wizard(Team::one, {500, 500}), spell, aim);
    return stage;
}

TEST(Balls, ASpellIsReadyAgainAfterExactlyItsCooldown) {
    Stage stage = casting("red", {900, 500});
    for (int tick = 1; tick <= 7; ++tick) {
        stage.cast(0, "red", {900, 500});
        stage.run(1);
        EXPECT_EQ(stage.count(EventKind::cast), tick < 7 ? 1 : 2);
    }
    stage.cast(0, "blue", {900, 500});
    stage.run(1);
    EXPECT_EQ(stage.count(EventKind::cast), 3);
}

TEST(Balls, StopExactlyAtTheAimAndLingerUntilTheyHaveShrunkAway) {
    Stage stage = casting("red", {633.3F, 577.7F});
    stage.run(349);
    ASSERT_EQ(stage.world.balls.size(), 1U);
    EXPECT_EQ(stage.world.balls[0].at, Vec2(633.3F, 577.7F));
    stage.run(1);
    EXPECT_TRUE(stage.world.balls.empty());
}

TEST(Balls, OtherwiseFlyOnPastTheAimAndTheEdge) {
    Stage stage = casting("blue", {490, 500}, open_field(), {"spells.blue.stops_at_aim=false"});
    stage.run(150);
    EXPECT_EQ(stage.world.balls.at(0).at, Vec2(-100, 500));
}

TEST(Balls, InAMatchTheAimIsHeldInTheWizardsViewAndTheSpellInItsLoadout) {
    Stage stage = Stage::match(open_field(), {"wizard.loadout=red"});
    const Vec2 from = stage.wizard(0).at;
    stage.cast(0, "blue", from + Vec2{900, 0});
    stage.run(1);
    EXPECT_TRUE(stage.world.balls.empty());
    stage.cast(0, "red", from + Vec2{900, 0});
    stage.run(100);
    EXPECT_NEAR(stage.world.balls.at(0).at.x - from.x, 1280. / 7 / 2, 0.02);
}

TEST(Balls, HitOnlyTheNearestHostileUnitWithTheDamageOfTheCast) {
    Stage stage = casting("red", {900, 500});
    stage.add_wizard(Team::one, {600, 500});
    stage.add_dummy(Team::two, {800, 509});
    stage.add_dummy(Team::two, {800, 495});
    stage.run(300);
    EXPECT_EQ(stage.wizard(1).health, 300);
    EXPECT_EQ(stage.world.minions[0].health, 1000);
    EXPECT_EQ(stage.world.minions[1].health, 965);
    EXPECT_EQ(stage.count(EventKind::hit), 1);
}

TEST(Balls, AUnitAtNoHealthTakesHitsUntilTheUpkeep) {
    Stage stage = casting("red", {600, 500});
    stage.cast(stage.add_wizard(Team::one, {700, 500}), "red", {600, 500});
    stage.add_dummy(Team::two, {600, 500}, 1);
    stage.run(1000);
    EXPECT_EQ(stage.count(EventKind::hit), 2);
    EXPECT_FALSE(stage.world.minions[0].alive);
    EXPECT_EQ(stage.count(EventKind::respawn), 0);
}

TEST(Balls, MeetOneTreeATick) {
    Pack pack = open_field();
    pack.level.trees = {{530, 500}, {531, 500}};
    Stage stage = casting("red", {900, 500}, pack);
    stage.run(1);
    EXPECT_EQ(stage.count(EventKind::tree_felled), 1);
    EXPECT_NEAR(stage.world.balls[0].radius, 29.9, 1e-3);
    stage.run(1);
    EXPECT_EQ(stage.world.fallen.in_order().size(), 2U);
}

TEST(Balls, ASmallOneFellsNoTree) {
    Pack pack = open_field();
    pack.level.trees = {{530, 500}};
    Stage stage = casting("red", {900, 500}, pack, {"spells.red.radius=4.5"});
    stage.run(20);
    EXPECT_TRUE(stage.world.balls.empty());
    EXPECT_EQ(stage.count(EventKind::tree_felled), 0);
}

TEST(Balls, TwoThatMeetOneTreeBothPayForIt) {
    Pack pack = open_field();
    pack.level.trees = {{600, 500}};
    Stage stage = casting("red", {900, 500}, pack);
    stage.cast(stage.add_wizard(Team::two, {700, 500}), "red", {300, 500});
    stage.run(35);
    EXPECT_EQ(stage.count(EventKind::tree_felled), 1);
    EXPECT_EQ(stage.world.balls.at(0).radius, stage.world.balls.at(1).radius);
}

TEST(Balls, ARockTakesOneOnlyWhenItsCentreEnters) {
    for (const float rock_y : {541.F, 539.F}) {
        Pack pack = open_field();
        pack.level.rocks = {{700, rock_y}};
        Stage stage = casting("red", {900, 500}, pack);
        stage.run(150);
        EXPECT_EQ(stage.world.balls.size(), rock_y > 540 ? 1U : 0U);
    }
}

TEST(Balls, NoSpeedPassesThroughAnythingAndTheFirstOnTheWayIsMet) {
    for (const bool sheltered : {false, true}) {
        Pack pack = open_field();
        if (sheltered) pack.level.rocks = {{600, 500, 1, 80}};
        Stage stage = casting("blue", {1900, 500}, pack,
                              {"spells.blue.speed=30000", "spells.blue.radius=1", "spells.blue.damage_per_radius=10"});
        stage.add_dummy(Team::two, {990, 500});
        stage.add_dummy(Team::two, {700, 500});
        stage.run(5);
        EXPECT_EQ(stage.world.minions[0].health, 1000);
        EXPECT_EQ(stage.world.minions[1].health, sheltered ? 1000 : 990);
    }
}

TEST(Balls, AWizardsOldestGivesWayAtTheCap) {
    Stage stage = casting("red", {600, 500}, open_field(),
                          {"spells.red.shrink=0", "spells.red.cooldown=0", "spells.red.mana_cost=0"});
    for (int tick = 0; tick < 400; ++tick) {
        stage.cast(0, "red", {600, 500});
        stage.run(1);
    }
    EXPECT_EQ(stage.world.balls.size(), max_balls_per_wizard);
    EXPECT_EQ(stage.world.balls.back().cast_at, 400);
}

} // namespace
} // namespace wd
