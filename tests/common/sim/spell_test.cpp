#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

Stage facing_off(Vec2 enemy, const Pack& pack = open_field("standard"), Names changes = {}) {
    changes.emplace_back("wizard.mana_regen=0");
    Stage stage(pack, changes);
    stage.add_wizard(Team::one, {500, 500});
    stage.add_wizard(Team::two, enemy);
    return stage;
}

const Spell& spell(const Stage& stage, std::string_view id) {
    return stage.content->shared().spells[find_row(stage.content->shared().spells, id).value()];
}

TEST(Spells, ManaBurnTakesManaAndNoHealth) {
    Stage stage = facing_off({700, 500});
    stage.cast(0, "burn", {700, 500});
    stage.run(60);
    EXPECT_EQ(stage.wizard(0).mana, 290);
    EXPECT_EQ(stage.wizard(1).mana, 270);
    EXPECT_EQ(stage.wizard(1).health, 300);
}

TEST(Spells, BlinkGoesAtMostItsRangeAndOnlyToFreeGround) {
    Stage open = facing_off({1500, 1500});
    open.cast(0, "blink", {1500, 500});
    open.run(1);
    EXPECT_EQ(open.wizard(0).at, Vec2(800, 500));
    EXPECT_EQ(open.wizard(0).mana, 260);

    Pack pack = open_field("standard");
    pack.level.rocks = {{760, 500, 120, 900}};
    Stage blocked = facing_off({1500, 1500}, pack);
    blocked.cast(0, "blink", {1500, 500});
    blocked.run(1);
    EXPECT_EQ(blocked.wizard(0).at, Vec2(690, 500));
}

TEST(Spells, TurretShotsLoseAWizardWhoBlinks) {
    Pack pack = open_field("standard");
    pack.level.turrets = {{"guard", Team::two, 300, 500}};
    Stage stage = facing_off({1500, 1500}, pack);
    stage.run(5);
    ASSERT_EQ(stage.world.shots.size(), 1U);
    stage.cast(0, "blink", {800, 500});
    stage.run(300);
    EXPECT_EQ(stage.wizard(0).health, 300);
}

TEST(Spells, ASeekerTurnsOnlyToAnEnemyThatItsCasterSees) {
    for (const float zoom : {5.F, 10.F}) {
        Stage stage = facing_off({800, 650});
        stage.wizard(0).zoom = stage.wizard(0).zoom_goal = zoom;
        stage.cast(0, "seeker", {800, 500});
        stage.run(240);
        EXPECT_EQ(stage.count(EventKind::hit), zoom == 5 ? 1 : 0);
    }
}

TEST(Spells, AMeteorStrikesAfterItsDelayAndKnocksBack) {
    Stage stage = facing_off({830, 500});
    const Spell& meteor = spell(stage, "meteor");
    stage.add_dummy(Team::two, {790, 520});
    stage.cast(0, "meteor", {800, 500});
    stage.run(to_ticks(meteor.delay));
    EXPECT_EQ(stage.count(EventKind::hit), 0);
    stage.run(1);
    EXPECT_EQ(stage.count(EventKind::hit), 2);
    stage.run(30);
    EXPECT_EQ(stage.wizard(1).health, 300 - meteor.damage());
    EXPECT_NEAR(stage.wizard(1).at.x, 830 + meteor.knockback, 0.01);
    EXPECT_EQ(stage.world.minions[0].at, Vec2(790, 520));
}

TEST(Spells, AnAreaLandsWithinItsRange) {
    Stage stage = facing_off({1500, 1500});
    stage.cast(0, "meteor", {1900, 500});
    stage.run(1);
    EXPECT_NEAR(stage.world.areas.at(0).at.x, 500 + spell(stage, "meteor").range, 0.01);
}

TEST(Spells, AWardTurnsBallsBackForAMoment) {
    Stage stage = facing_off({700, 500});
    stage.cast(0, "blue", {700, 500});
    stage.cast(1, "ward", {500, 500});
    stage.run(90);
    EXPECT_EQ(stage.wizard(0).health, 275);
    EXPECT_EQ(stage.wizard(1).health, 300);
    stage.cast(0, "blue", {700, 500});
    stage.run(60);
    EXPECT_EQ(stage.wizard(1).health, 275);
}

TEST(Spells, AThicketGrowsTreesForAWhileAndSlowsOnlyEnemies) {
    Stage stage = facing_off({700, 500}, open_field("standard"), {"spells.thicket.delay=0"});
    const Spell& thicket = spell(stage, "thicket");
    stage.add_wizard(Team::one, {700, 500});
    stage.cast(0, "thicket", {700, 500});
    stage.run(2);
    EXPECT_GE(stage.world.grown.size(), 3U);
    EXPECT_FALSE(ground_of(stage.world, *stage.content).obstacle_at(stage.wizard(1).at, stage.wizard(1).half));
    stage.inputs[1].set_move({0, 1});
    stage.inputs[2].set_move({0, 1});
    stage.run(1);
    EXPECT_NEAR(stage.wizard(1).velocity.y / stage.wizard(2).velocity.y, 1 - thicket.slow, 1e-3);
    stage.run(to_ticks(thicket.duration));
    EXPECT_TRUE(stage.world.grown.empty());
}

TEST(Spells, ANinthIsJustARow) {
    Pack pack = open_field("standard");
    pack.rules.spells.push_back({.id = "tar", .radius = 12, .speed = 300, .seek = 200, .slow = 0.5F, .duration = 2});
    Stage stage = facing_off({750, 620}, pack);
    stage.cast(0, "tar", {750, 400});
    ASSERT_TRUE(stage.run_until([&] { return stage.count(EventKind::hit) == 1; }, 200));
    stage.inputs[1].set_move({1, 0});
    stage.run(180);
    EXPECT_NEAR(stage.wizard(1).at.x, 750 + 2 * pack.rules.wizard.speed, 0.1);
}

} // namespace
} // namespace wd
