#include "editor/balance/live_batch.hpp"
#include "editor/balance/matchup.hpp"
#include "editor/balance/ranking.hpp"
#include "editor/balance/study.hpp"
#include "editor/balance/tuner.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

TEST(Batch, StoppingKeepsExactlyTheFirstFights) {
    const SharedContent content = content_of(shipped("crossing"));
    Progress progress;
    const Tally stopped =
        run_batch({}, content, progress, [&](const FightLog&) { progress.stopped = progress.done >= 20; });
    EXPECT_LT(stopped.fights, 1000);
    EXPECT_EQ(stopped, run_batch({.fights = static_cast<int>(stopped.fights), .threads = 1}, content));
}

TEST(LiveBatch, EndsWithTheFiguresOfItsLastStart) {
    const SharedContent edited = content_of(shipped("crossing"), {"team1.wizard.health=500"});
    // A round of this takes minutes to simulate, so the next start must cut it short.
    const SharedContent endless =
        content_of(shipped("three-roads"), {"siege.core_health=1000000", "match.siege_limit=100000"});
    LiveBatch live;
    const auto finish = [&] {
        ASSERT_TRUE(eventually([&] {
            live.poll();
            return !live.is_busy();
        }));
    };
    live.start({}, endless);
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    live.start({.fights = 40}, edited);
    finish();
    EXPECT_EQ(live.readings().total, run_batch({.fights = 40}, edited));
    live.start({.fights = 90}, edited);
    EXPECT_TRUE(live.is_current());
    finish();
    EXPECT_EQ(live.readings().total, run_batch({.fights = 90}, edited));

    Fight watched = fight_of(live.readings().batch, edited, 77);
    while (!watched.world().match.is_decided()) watched.advance();
    EXPECT_EQ(watched.world().tick, live.readings().fights[77].ticks);
}

TEST(Matchup, ABarredSpellIsNeverCast) {
    Matchup matchup{.team_size = 2};
    matchup.barred[Team::one] = matchup.barred[Team::two] = {"red", "meteor"};
    const Pack pack = shipped("crossing");
    const Experiment experiment{"crossing", pack, matchup.overrides(*content_of(pack))};
    EXPECT_EQ(experiment.content()->level().team_size, 2);
    const Tally tally = run_batch({.fights = 10}, experiment.content());
    EXPECT_EQ(tally.spells[0].uses + tally.spells[5].uses, 0);
    EXPECT_GT(tally.spells[1].uses, 0);
}

TEST(Study, EachPointIsTheBatchAtItsValuesAndAnUnplayableOneSaysWhy) {
    Study study({"crossing", shipped("crossing"), {}, {.fights = 12}},
                {{"level.turrets.0.x", 600, 2600, 3, false}, {"team2.spells.red.radius", 20, 50, 2}});
    Progress progress;
    for (const int fights : {5, 12}) study.run(fights, {}, progress);
    ASSERT_EQ(study.points.size(), 6U);
    EXPECT_EQ(study.points[3].tally,
              run_batch({.fights = 12},
                        content_of(shipped("crossing"), {"level.turrets.0.x=1600", "team2.spells.red.radius=50"})));
    EXPECT_THAT(study.points[5].refusal, HasSubstr("turrets[0]"));
    EXPECT_TRUE(study.is_complete());
}

TEST(Study, RefusesAxesThatMakeNoSense) {
    const auto refusal = [](const std::vector<Bounds>& axes) {
        return error_of([&] { Study({"crossing", shipped("crossing")}, axes); });
    };
    EXPECT_THAT(refusal({{"wizard.sped", 1, 2}}), HasSubstr("did you mean"));
    EXPECT_THAT(refusal({{"spells.red.name", 1, 2}}), HasSubstr("not a number"));
    EXPECT_THAT(refusal({{"wizard.speed", -1, 2}}), HasSubstr("outside the range"));
    EXPECT_THAT(refusal({{"wizard.speed", 1, 2}, {"Wizard.speed", 1, 2}}), HasSubstr("twice"));
    EXPECT_THAT(refusal({{"wizard.speed", 1, 2000, 1000}, {"wizard.mana", 1, 2000, 1000}}), HasSubstr("at most"));
    EXPECT_THAT(Study({"crossing", shipped("crossing")}, {{"level.team_size", 1, 4, 9}}).values[0],
                testing::ElementsAre(1, 2, 3, 4));
}

TEST(Ranking, ItsLeadersMatterAsMuchOnOtherSeedsAndUnusedSpellsAreLeftOut) {
    const Experiment experiment{
        "crossing", shipped("crossing"), {{"wizard.loadout", "red"}, {"wizard.health", "100"}}, {.fights = 400}};
    Progress progress;
    const Ranking ranking = rank_values(experiment, progress);
    ASSERT_EQ(ranking.influences.size(), 12U);
    const double before = estimate(run_batch({.seed = 9}, experiment.content()), Measure::team1).value;
    for (const Influence& leader : std::span(ranking.influences).first(3)) {
        const Tally after = run_batch({.seed = 9}, experiment.content({&leader.knob, 1}, {&leader.raised, 1}));
        EXPECT_FALSE(is_noise(leader.wins));
        EXPECT_NEAR(estimate(after, Measure::team1).value - before, leader.wins.value, 10);
    }
    for (const Influence& influence : ranking.influences)
        EXPECT_THAT(influence.knob.path, testing::Not(HasSubstr("blue")));
}

TEST(Tuner, MeetsTwoGoalsAtOnceOnSeedsThatItHasNotSeen) {
    const Experiment experiment{"crossing", shipped("crossing"), {{"team1.wizard.health", "200"}}, {.fights = 300}};
    const std::array goals{parse_goal("team1=44:56"), parse_goal("length=14:18")};
    Progress progress;
    const Tuning tuning =
        tune(experiment, std::array{Bounds{"team1.wizard.health", 50, 400}, Bounds{"team2.wizard.health", 50, 400}},
             goals, progress);
    ASSERT_EQ(tuning.verdict, Tuning::Verdict::reached);
    const Tally fresh = run_batch({.fights = 3000, .seed = 77}, experiment.content_of(tuning.level));
    for (const Goal& goal : goals) {
        EXPECT_FALSE(goal.is_met(tuning.before));
        EXPECT_TRUE(goal.is_met(fresh)) << describe(goal);
    }
}

TEST(Tuner, ComparesOnTheSameFightsAndLeavesAnEvenLevelAlone) {
    const std::array goals{parse_goal("team1=44:56")};
    int misled = 0;
    for (std::uint64_t seed = 1; seed <= 40 && misled < 3; ++seed) {
        const Experiment experiment{"keep", shipped("keep"), {}, {.fights = 40, .seed = seed}};
        if (goals[0].is_met(run_batch(experiment.batch, experiment.content()))) continue;
        ++misled;
        Progress progress;
        const Tuning tuning = tune(experiment, std::array{Bounds{"team1.wizard.health", 200, 700}}, goals, progress);
        const Tally same = run_batch({.fights = 400, .seed = tuning.seed}, experiment.content());
        EXPECT_EQ(estimate(tuning.before, goals[0].measure).value, estimate(same, goals[0].measure).value);
        EXPECT_EQ(tuning.level == shipped("keep").level, goals[0].is_met(same));
    }
    EXPECT_EQ(misled, 3) << "Too few first batches looked uneven.";
}

TEST(Tuner, SaysWhenThereIsNothingToDoOrNoWay) {
    const Experiment experiment{"crossing", shipped("crossing"), {}, {.fights = 60}};
    const std::array varied{Bounds{"wizard.fade_time", 1, 3}};
    Progress progress;
    EXPECT_EQ(tune(experiment, varied, std::array{parse_goal("team1=90")}, progress).verdict,
              Tuning::Verdict::out_of_reach);
    const Tuning idle = tune(experiment, varied, std::array{parse_goal("team1=25:75")}, progress);
    EXPECT_EQ(idle.verdict, Tuning::Verdict::already_met);
    EXPECT_EQ(idle.level, shipped("crossing").level);
}

} // namespace
} // namespace wd
