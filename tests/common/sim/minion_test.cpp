#include "tests/support/arenas.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

/// One lane from (200, 500) to (1800, 500) by way of (1000, 300), far from where the wizards stand.
Pack siege_field() {
    Pack pack = open_field("standard");
    pack.level.mode = Mode::siege;
    pack.level.lanes = {{{{200, 500}, {1000, 300}, {1800, 500}}}};
    pack.level.cores = {{Team::one, 80, 500}, {Team::two, 1920, 500}};
    pack.rules.minions = {{.id = "footman", .count = 1}};
    pack.rules.monsters = {
        {.id = "wolves", .count = 2, .health = 30, .notice = 130, .leash = 300, .reward = 40, .respawn_delay = 5}};
    pack.rules.siege = {.first_wave = 0, .wave_interval = 1000};
    return pack;
}

Stage one_sided(const Pack& pack = siege_field(), Names changes = {}) {
    changes.emplace_back("team2.minions.footman.count=0");
    Stage stage = Stage::match(pack, changes);
    stage.run(1);
    return stage;
}

TEST(Minions, TeamOneMarchesForwardAndTeamTwoBack) {
    Stage stage = Stage::match(siege_field());
    stage.run(300);
    EXPECT_NEAR(stage.world.minions[0].at.x, 620, 30);
    EXPECT_NEAR(stage.world.minions[1].at.x, 1380, 30);
    EXPECT_LT(stage.world.minions[0].at.y, 420);
}

TEST(Minions, EqualOnesFightToTheSameTick) {
    Stage stage = Stage::match(siege_field());
    ASSERT_TRUE(stage.run_until([&] { return stage.count(EventKind::death) > 0; }));
    EXPECT_EQ(stage.count(EventKind::death), 2);
}

TEST(Minions, RangedOnesStopAndShoot) {
    Stage stage = one_sided(siege_field(), {"minions.footman.range=120", "minions.footman.shot_speed=300"});
    stage.add_dummy(Team::two, {600, 400});
    ASSERT_TRUE(stage.run_until([&] { return !stage.world.shots.empty(); }));
    EXPECT_EQ(stage.world.minions[0].activity, Activity::attacking);
    EXPECT_GT(distance(stage.world.minions[0].at, {600, 400}), 110);
    EXPECT_TRUE(stage.run_until([&] { return stage.world.minions[1].health == 992; }, 60));
}

TEST(Minions, ChaseRoundAnObstacleAndGiveUpPastTheirLeash) {
    Pack pack = siege_field();
    pack.level.rocks = {{400, 540, 160, 20}};
    Stage stage = one_sided(pack, {"wizard.speed=70"});
    stage.wizard(1).at = {400, 600};
    ASSERT_TRUE(stage.run_until([&] { return stage.wizard(1).health < 300; }, 600));
    stage.inputs[1].set_move({0, 1});
    const Minion& minion = stage.world.minions[0];
    ASSERT_TRUE(stage.run_until([&] { return minion.activity == Activity::returning; }, 600));
    EXPECT_NEAR(distance(minion.at, minion.anchor), 350, 25);
    EXPECT_TRUE(stage.run_until([&] { return minion.activity == Activity::marching; }, 600));
}

TEST(Minions, DoNotWaitForAnEnemyThatTheyCannotReach) {
    Pack pack = siege_field();
    seal(pack.level, {600, 540}, 60);
    Stage stage = one_sided(pack);
    stage.wizard(1).at = {600, 540};
    EXPECT_TRUE(stage.run_until([&] { return stage.world.minions[0].at.x > 1100; }, 20 * ticks_per_second));
}

TEST(Minions, UseTheGapWhenATreeFalls) {
    Pack pack = siege_field();
    for (int tree = 0; tree < 24; ++tree) pack.level.trees.push_back({600, 30 + 60 * static_cast<float>(tree)});
    Stage stage = one_sided(pack);
    stage.run(60);
    EXPECT_GT(stage.world.minions[0].velocity.y, 0.5F);
    stage.world.fallen.insert(stage.content->terrain.first_tree() + 6);
    ASSERT_TRUE(stage.run_until([&] { return stage.world.minions[0].at.x > 640; }, 480));
    EXPECT_NEAR(stage.world.minions[0].at.y, 390, 30);
}

TEST(Minions, KeepApart) {
    Stage stage = one_sided(siege_field(), {"minions.footman.count=12"});
    stage.run(900);
    for (const Minion& one : stage.world.minions) {
        for (const Minion& other : stage.world.minions) {
            if (&one != &other) {
                EXPECT_GT(distance(one.at, other.at), 12);
            }
        }
    }
}

TEST(Siege, WavesGrowWithinTheCap) {
    Stage stage = one_sided(siege_field(), {"siege.wave_interval=1", "siege.health_growth=0.5", "siege.damage_growth=2",
                                            "minions.footman.count=100"});
    stage.run(180);
    EXPECT_EQ(stage.world.minions.size(), max_minions_per_team);
    EXPECT_EQ(stage.world.minions.front().health, 90);
    EXPECT_EQ(stage.world.minions.back().health, 135);
    EXPECT_EQ(stage.world.minions.back().strength, 3);
}

TEST(Siege, ACoreIsSafeWhileATurretStandsAndItsFallEndsTheMatch) {
    Pack pack = siege_field();
    pack.level.turrets = {{"guard", Team::two, 1900, 900, 50, {}, 0}};
    Stage stage = one_sided(pack, {"siege.core_health=60"});
    stage.wizard(0).at = {1920, 300};
    stage.wizard(1).at = {1900, 1900};
    stage.cast(0, "red", {1920, 500});
    stage.run(60);
    EXPECT_EQ(stage.count(EventKind::hit), 1);
    EXPECT_EQ(stage.world.buildings[2].health, 60);
    ASSERT_TRUE(stage.run_until([&] { return stage.world.match.is_decided(); }, 6000));
    EXPECT_FALSE(stage.world.buildings[0].alive);
    EXPECT_EQ(stage.world.match.phase, Phase::match_over);
    EXPECT_EQ(stage.world.match.winner, Team::one);
}

TEST(Siege, WizardsAlwaysRespawnAndTimeRunsOutAsADraw) {
    Stage stage = one_sided(siege_field(), {"match.siege_limit=20"});
    for (int death = 0; death < 3; ++death) {
        stage.wizard(0).health = 0;
        stage.run(1);
        EXPECT_TRUE(stage.run_until([&] { return stage.wizard(0).alive; }, 400));
    }
    ASSERT_TRUE(stage.run_until([&] { return stage.world.match.is_decided(); }));
    EXPECT_EQ(stage.world.tick, 1200);
    EXPECT_EQ(stage.world.match.winner, Team::neutral);
}

Stage near_a_camp(Vec2 wizard) {
    Pack pack = siege_field();
    pack.level.camps = {{"wolves", 1000, 1500}};
    Stage stage(pack, {"wizard.mana_regen=0"});
    stage.add_wizard(Team::one, wizard);
    return stage;
}

TEST(Camps, SleepUntilAWizardIsNearThenChaseAndGoHome) {
    Stage stage = near_a_camp({200, 1500});
    const std::vector<Minion> asleep = stage.world.minions;
    stage.run(300);
    EXPECT_EQ(stage.world.minions, asleep);
    stage.wizard(0).at = {900, 1500};
    ASSERT_TRUE(stage.run_until([&] { return stage.wizard(0).health < 300; }, 300));
    stage.world.minions[0].health = 5;
    stage.inputs[0].set_move({-1, 0});
    ASSERT_TRUE(stage.run_until([&] { return stage.world.minions[0].activity == Activity::sleeping; }));
    EXPECT_LT(distance(stage.world.minions[0].at, asleep[0].at), 3);
    EXPECT_EQ(stage.world.minions[0].health, 30);
}

TEST(Camps, RewardTheKillerAndReturn) {
    Stage stage = near_a_camp({600, 1500});
    stage.wizard(0).mana = 100;
    stage.cast(0, "red", stage.world.minions[0].at);
    ASSERT_TRUE(stage.run_until([&] { return stage.count(EventKind::death) == 1; }));
    EXPECT_EQ(stage.wizard(0).mana, 140 - stage.content->shared().spells[0].mana_cost);
    stage.run(299);
    EXPECT_EQ(stage.count(EventKind::respawn), 0);
    stage.run(1);
    EXPECT_TRUE(stage.world.minions[0].alive && stage.world.minions[1].alive);
}

} // namespace
} // namespace wd
