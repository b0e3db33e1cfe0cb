#include "common/bots/fight.hpp"
#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

Pack case_level(const std::string& name) { return load_pack(case_file("levels/" + name + ".level.json")); }

std::string problems_of(const Pack& pack) {
    std::string all;
    for (const Problem& problem : find_problems(LevelFile{pack})) all += describe(problem) + '\n';
    return all;
}

TEST(Fairness, TheWayOutOfAnObstacleIsTheMirrorImageOnTheOtherSide) {
    const SharedContent content = content_of(case_level("mirrored-siege"));
    const Ground ground = Ground::untouched(content->terrain);
    const Vec2 one = ground.settle(position_of(content->level().cores[0]), {10, 10});
    const Vec2 two = ground.settle(position_of(content->level().cores[1]), {10, 10});
    EXPECT_EQ(two, Vec2(content->level().width - one.x, one.y));
}

TEST(Fairness, CampsShareTheCapOnMonsters) {
    const Pack pack = case_level("many-camps");
    EXPECT_THAT(problems_of(pack), testing::HasSubstr("warning: camps: they hold 320 monsters"));
    std::vector<int> by_camp(pack.level.camps.size());
    const Stage stage = Stage::match(pack);
    for (const Minion& monster : stage.world.minions) ++by_camp[monster.post];
    EXPECT_EQ(stage.world.minions.size(), max_monsters);
    EXPECT_THAT(by_camp, testing::Each(testing::AnyOf(6, 7)));
}

TEST(Fairness, LanesAndRowsShareTheCapOnMinions) {
    const Pack pack = case_level("full-lanes");
    EXPECT_THAT(problems_of(pack), testing::HasSubstr("warning: lanes: a team would have 315 minions"));
    Stage stage = Stage::match(pack, {"minions.footman.count=100"});
    ASSERT_TRUE(stage.run_until([&] { return !stage.world.minions.empty(); }));
    std::array<std::array<int, 2>, 3> by_lane{};
    for (const Minion& minion : stage.world.minions) by_lane[minion.post][minion.type] += minion.team == Team::one;
    EXPECT_THAT(by_lane, testing::Each(testing::ElementsAre(61, 3)));
}

TEST(Fairness, TurretsShareTheCapOnShots) {
    Pack pack = open_field("standard");
    for (const Team team : playing_teams)
        for (int index = 0; index < 400; ++index) pack.level.turrets.push_back({"guard", team, 1000, 100});
    Stage stage(pack, {"turrets.guard.range=5000", "turrets.guard.interval=0", "turrets.guard.shot_speed=1"});
    for (const Team team : playing_teams) stage.add_dummy(team, {1000, 1900});
    stage.run(20);
    ASSERT_EQ(stage.world.shots.size(), max_shots);
    EXPECT_NEAR(static_cast<double>(std::ranges::count(stage.world.shots, Team::one, &Shot::team)), max_shots / 2., 20);
}

TEST(Fairness, BotsTakeTheSameLaneWhateverTheOrderOfTheList) {
    Pack pack = shipped("three-roads");
    pack.level.team_size = 1;
    std::vector<std::vector<Vec2>> taken;
    for (std::size_t turn = 0; turn < pack.level.lanes.size(); ++turn) {
        std::ranges::rotate(pack.level.lanes, pack.level.lanes.begin() + 1);
        Fight fight(content_of(pack), 1, {}, {}, Opening::at_once);
        for (Tick tick = 0; tick < 20; ++tick) fight.advance();
        taken.push_back(pack.level.lanes[fight.bot(0)->memory().lane.value()].points);
    }
    EXPECT_THAT(taken, testing::Each(taken.front()));
}

TEST(Waves, EachTeamFollowsItsOwnTimes) {
    Stage stage =
        Stage::match(case_level("mirrored-siege"), {"team1.siege.first_wave=1", "team1.siege.wave_interval=5"});
    const auto minions_of = [&](Team team) { return std::ranges::count(stage.world.minions, team, &Minion::team); };
    stage.run(2 * ticks_per_second);
    EXPECT_EQ(minions_of(Team::one), 24);
    EXPECT_EQ(minions_of(Team::two), 0);
    stage.run(10 * ticks_per_second);
    EXPECT_EQ(minions_of(Team::one), 72);
    EXPECT_EQ(minions_of(Team::two), 24);
}

/// A wizard of team 2 walks down past two of team 1, who have a brief, total slow and a long, weak one.
Stage slow_range() {
    Pack pack = open_field("standard");
    pack.rules.spells.push_back({.id = "freeze", .radius = 60, .speed = 6000, .slow = 1, .duration = 0.2F});
    pack.rules.spells.push_back({.id = "tar", .radius = 60, .speed = 6000, .slow = 0.25F, .duration = 2});
    Stage stage(pack, {"spells.thicket.radius=600", "spells.thicket.grow_trees=0"});
    stage.add_wizard(Team::one, {900, 500});
    stage.inputs[stage.add_wizard(Team::two, {1000, 500})].set_move({0, 1});
    return stage;
}

float pace_after(Stage& stage, float seconds) {
    stage.run(to_ticks(seconds));
    return stage.wizard(1).velocity.y / per_tick(stage.content->shared().wizard.speed);
}

TEST(Slows, ABriefFreezeInAThicketEndsOnTime) {
    Stage stage = slow_range();
    stage.cast(0, "thicket", stage.wizard(1).at);
    EXPECT_NEAR(pace_after(stage, 0.4F), 0.55, 1e-3);
    stage.cast(0, "freeze", stage.wizard(1).at);
    EXPECT_NEAR(pace_after(stage, 0.1F), 0, 1e-3);
    EXPECT_NEAR(pace_after(stage, 0.2F), 0.55, 1e-3);
}

TEST(Slows, AWeakLongOneOutlastsAStrongBriefOneInEitherOrder) {
    for (const auto& [first, second] : {std::pair{"tar", "freeze"}, {"freeze", "tar"}}) {
        Stage stage = slow_range();
        stage.cast(0, first, stage.wizard(1).at);
        stage.run(3);
        stage.cast(0, second, stage.wizard(1).at);
        EXPECT_NEAR(pace_after(stage, 0.1F), 0, 1e-3);
        EXPECT_NEAR(pace_after(stage, 0.3F), 0.75, 1e-3);
        EXPECT_NEAR(pace_after(stage, 2), 1, 1e-3);
    }
}

TEST(Problems, ATenthSpellWithNoLoadoutHasNoKey) {
    Pack pack = open_field("standard");
    for (const char* const id : {"ninth", "tenth"}) pack.rules.spells.push_back({.id = id, .radius = 5});
    EXPECT_THAT(problems_of(pack), testing::StartsWith("warning: spells.tenth.id: it has no key"));
    pack.rules.wizard.loadout = {"tenth"};
    EXPECT_EQ(problems_of(pack), "");
}

} // namespace
} // namespace wd
