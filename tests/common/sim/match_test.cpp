#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

TEST(Duel, NobodyActsDuringTheCountdown) {
    Stage stage;
    stage.world = start_match(*stage.content, 1);
    const Vec2 start = stage.wizard(0).at;
    stage.inputs[0].set_move({1, 0});
    stage.run(180);
    EXPECT_EQ(stage.wizard(0).at, start);
    stage.run(1);
    EXPECT_GT(stage.wizard(0).at.x, start.x);
}

TEST(Duel, TheArenaIsRestoredForEachRoundAndTheFirstToThreeWins) {
    Pack pack = open_field();
    pack.level.trees = {{1000, 1000}};
    Stage stage = Stage::match(pack);
    for (int round = 1; round <= 3; ++round) {
        ASSERT_TRUE(stage.run_until([&] { return stage.world.match.phase == Phase::fighting; }));
        EXPECT_EQ(stage.world.match.round, round);
        EXPECT_TRUE(stage.world.fallen.insert(0));
        EXPECT_EQ(stage.wizard(1).health, 300);
        stage.wizard(1).health = 0;
        stage.run(1);
        EXPECT_EQ(stage.world.match.winner, Team::one);
        EXPECT_EQ(stage.world.match.phase, round < 3 ? Phase::round_over : Phase::match_over);
    }
}

TEST(Duel, ATeamLosesWhenAllItsWizardsAreOutOfLives) {
    Stage stage = Stage::match(open_field(), {"level.team_size=2", "match.lives=2"});
    for (const std::size_t victim : {0, 1, 0, 1}) {
        ASSERT_TRUE(stage.run_until([&] { return stage.wizard(victim).alive; }));
        EXPECT_EQ(stage.world.match.phase, Phase::fighting);
        stage.wizard(victim).health = 0;
        stage.run(1);
    }
    EXPECT_EQ(stage.world.match.winner, Team::two);
}

TEST(Duel, ItIsADrawWhenBothLoseInOneTickOrTimeRunsOut) {
    Stage both = Stage::match(open_field());
    both.wizard(0).health = both.wizard(1).health = 0;
    both.run(1);
    EXPECT_EQ(both.world.match.wins[Team::neutral], 1);

    Stage late = Stage::match(open_field(), {"match.round_limit=2"});
    late.run(119);
    EXPECT_FALSE(late.world.match.is_decided());
    late.run(1);
    EXPECT_EQ(late.world.match.wins[Team::neutral], 1);
}

TEST(Duel, TheStormClosesOnTheCentreAndHurtsThoseOutside) {
    Stage stage = Stage::match(open_field(), {"match.storm_start=1", "match.storm_time=10"});
    stage.wizard(0).at = {1000, 1010};
    stage.wizard(1).at = {1500, 1500};
    stage.run(59);
    EXPECT_FALSE(storm_radius(stage.world.match, stage.world.tick, *stage.content));
    stage.run(300);
    EXPECT_EQ(stage.wizard(1).health, 300);
    stage.run(121);
    EXPECT_NEAR(stage.wizard(1).health, 270, 0.3);
    EXPECT_EQ(stage.wizard(0).health, 300);
}

} // namespace
} // namespace wd
