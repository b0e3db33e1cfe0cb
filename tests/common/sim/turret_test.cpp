#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

Stage with_turret(Team team = Team::one, const Names& changes = {}) {
    Pack pack = open_field();
    pack.level.turrets = {{"guard", team, 1000, 1000}};
    return Stage(pack, changes);
}

UnitId target(const Stage& stage) { return stage.world.buildings[0].target; }

TEST(Turrets, ADistanceThatEqualsTheRangeIsWithinIt) {
    for (const float x : {1200.F, 1200.1F}) {
        Stage stage = with_turret();
        stage.add_wizard(Team::two, {x, 1000});
        stage.run(1);
        EXPECT_EQ(stage.count(EventKind::shot), x == 1200 ? 1 : 0);
    }
}

TEST(Turrets, ANeutralOneIsHostileToEveryoneAndNoneToItsOwn) {
    for (const Team team : all_teams) {
        Stage stage = with_turret(team);
        stage.add_wizard(Team::one, {1100, 1000});
        stage.run(1);
        EXPECT_EQ(stage.count(EventKind::shot), team == Team::one ? 0 : 1);
    }
}

TEST(Turrets, KeepTheirTargetWhoeverComesCloser) {
    Stage stage = with_turret();
    stage.add_wizard(Team::two, {1190, 1000});
    stage.run(1);
    stage.add_wizard(Team::two, {1050, 1000});
    stage.add_dummy(Team::two, {1060, 1000});
    stage.run(30);
    EXPECT_EQ(target(stage), stage.wizard(0).id);
}

TEST(Turrets, TakeTheNearestMinionBeforeAnyWizard) {
    Stage stage = with_turret();
    stage.add_wizard(Team::two, {1050, 1000});
    stage.add_dummy(Team::two, {1190, 1000}, 20);
    stage.add_dummy(Team::two, {820, 1000}, 20);
    stage.run(1);
    EXPECT_EQ(target(stage), stage.world.minions[1].id);
    stage.run(60);
    EXPECT_EQ(target(stage), stage.world.minions[0].id);
    stage.run(60);
    EXPECT_EQ(target(stage), stage.wizard(0).id);
}

TEST(Turrets, NeitherTeamGainsFromATie) {
    int first = 0;
    for (int delay = 0; delay < 400; ++delay) {
        Stage stage = with_turret(Team::neutral);
        stage.world.tick = delay;
        stage.add_wizard(Team::one, {900, 1000});
        stage.add_wizard(Team::two, {1100, 1000});
        stage.run(1);
        first += target(stage).index == 0 ? 1 : 0;
    }
    EXPECT_NEAR(first, 200, 35);
}

TEST(Turrets, AnswerACallForHelpWhereverTheVictimStands) {
    Stage stage = with_turret();
    stage.add_dummy(Team::two, {900, 1000});
    stage.add_wizard(Team::one, {1500, 1000});
    stage.cast(stage.add_wizard(Team::two, {1190, 1000}), "blue", {1500, 1000});
    ASSERT_TRUE(stage.run_until([&] { return stage.wizard(0).health < 300; }));
    EXPECT_EQ(target(stage), stage.wizard(1).id);
}

TEST(Turrets, IgnoreACallWhileTheyHoldAWizardAndDamageToAnythingElse) {
    Stage holding = with_turret();
    holding.add_wizard(Team::two, {900, 1000});
    holding.add_wizard(Team::one, {1300, 1000});
    holding.cast(holding.add_wizard(Team::two, {1190, 1000}), "blue", {1300, 1000});
    holding.run(50);
    EXPECT_EQ(holding.wizard(1).health, 275);
    EXPECT_EQ(target(holding), holding.wizard(0).id);

    Stage busy = with_turret();
    busy.add_dummy(Team::two, {900, 1000});
    busy.cast(busy.add_wizard(Team::two, {1190, 1000}), "blue", {1000, 1000});
    busy.run(50);
    EXPECT_EQ(busy.world.buildings[0].health, 375);
    EXPECT_EQ(target(busy).kind, UnitKind::minion);
}

TEST(Turrets, AShotFollowsItsTargetOverEverythingAndPastTheRange) {
    Pack pack = open_field();
    pack.level.turrets = {{"guard", Team::one, 1000, 1000}};
    pack.level.rocks = {{1100, 1000}};
    Stage stage(pack, {"wizard.speed=150"});
    stage.add_wizard(Team::two, {1190, 1000});
    stage.inputs[0].set_move({1, 0});
    stage.run(200);
    EXPECT_EQ(stage.wizard(0).health, 280);
}

TEST(Turrets, AShotIsGoneIfItsTargetDiesFirst) {
    Stage stage = with_turret(Team::one, {"wizard.respawn_delay=0"});
    stage.add_wizard(Team::two, {1190, 1000});
    stage.run(5);
    stage.wizard(0).health = 0;
    stage.run(400);
    EXPECT_EQ(stage.count(EventKind::hit), 0);
}

TEST(Turrets, RampUpOnOneWizardAndStartAgainWithTheNext) {
    Stage stage =
        with_turret(Team::one, {"turrets.guard.ramp=0.5", "turrets.guard.ramp_max=1", "wizard.respawn_delay=99"});
    stage.add_wizard(Team::two, {1100, 1000});
    stage.add_wizard(Team::two, {1110, 1000});
    stage.wizard(0).health = 130;
    stage.run(340);
    std::vector<float> damages;
    for (const Event& event : stage.events)
        if (event.kind == EventKind::hit) damages.push_back(event.amount);
    EXPECT_EQ(damages, (std::vector<float>{20, 30, 40, 40, 20, 30}));
}

TEST(Turrets, DoNotRampUpOnMinions) {
    Stage stage = with_turret(Team::one, {"turrets.guard.ramp=0.5", "turrets.guard.ramp_max=1"});
    stage.add_dummy(Team::two, {1100, 1000});
    stage.run(170);
    EXPECT_EQ(stage.world.minions[0].health, 940);
}

TEST(Turrets, AFallenOneNoLongerBlocksAndItsShotsFlyOn) {
    Stage stage = with_turret(Team::one, {"turrets.guard.health=25", "turrets.guard.shot_speed=60"});
    stage.cast(stage.add_wizard(Team::two, {1080, 1000}), "blue", {1000, 1000});
    stage.inputs[0].set_move({-1, 0});
    stage.run(160);
    EXPECT_FALSE(stage.world.buildings[0].alive);
    EXPECT_EQ(stage.wizard(0).at, Vec2(1000, 1000));
    EXPECT_EQ(stage.wizard(0).health, 280);
}

} // namespace
} // namespace wd
