#include "editor/balance/batch.hpp"
#include "editor/balance/goal.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

std::vector<Tally> each_fight(const Batch& batch, const SharedContent& content) {
    std::vector<Tally> fights;
    Progress progress;
    run_batch(batch, content, progress, [&](const FightLog& log) { fights.push_back(log.tally); });
    return fights;
}

TEST(Statistics, IntervalsOfSmallBatchesOnAMirroredLevelCoverOneHalf) {
    const SharedContent content = content_of(shipped("crossing"));
    std::vector<Tally> batches;
    Tally all;
    for (std::uint64_t seed = 1; seed <= 400; ++seed)
        all.add(batches.emplace_back(run_batch({.fights = 30, .seed = seed}, content)));
    for (const auto& pair : {std::pair<Measure, double>{Measure::team1, 50}, {Measure::length, all.median_seconds()}}) {
        const auto covering = std::ranges::count_if(batches, [&](const Tally& batch) {
            const Estimate found = estimate(batch, pair.first);
            return found.low <= pair.second && pair.second <= found.high;
        });
        std::cout << title_of(pair.first) << ": " << covering << " of 400 intervals cover it\n";
        EXPECT_GE(covering, 364);
        EXPECT_LE(covering, 396);
    }
}

TEST(Statistics, TellsARealChangeFromNoise) {
    const Batch batch{.fights = 2000};
    const std::vector<Tally> before = each_fight(batch, content_of(shipped("crossing")));
    // The fights all go differently, but neither team gains.
    const std::vector<Tally> shaken = each_fight(batch, content_of(shipped("crossing"), {"spells.red.speed=401"}));
    int false_alarms = 0;
    for (std::size_t first = 0; first < before.size(); first += 20)
        false_alarms += is_noise(paired_change(std::span(before).subspan(first, 20), std::span(shaken).subspan(first),
                                               Measure::team1))
                            ? 0
                            : 1;
    EXPECT_NE(before, shaken);
    EXPECT_LE(false_alarms, 10);

    const std::vector<Tally> stronger =
        each_fight({.fights = 300}, content_of(shipped("crossing"), {"team1.wizard.health=400"}));
    EXPECT_GT(paired_change(before, stronger, Measure::team1).low, 5);
    EXPECT_TRUE(is_noise(paired_change(before, before, Measure::length)));
}

TEST(Statistics, TheHistogramEndsAtTheLongestFight) {
    Tally tally;
    tally.fights = 6;
    tally.lengths = {{3 * ticks_per_second, 2}, {4 * ticks_per_second, 3}, {92 * ticks_per_second, 1}};
    const Histogram histogram = length_histogram(tally);
    EXPECT_EQ(histogram.step_seconds, 5);
    ASSERT_EQ(histogram.counts.size(), 19);
    EXPECT_EQ(histogram.counts.front(), 5);
    EXPECT_EQ(histogram.counts.back(), 1);
}

TEST(Tally, SharesOfDamageAddUpAndATurretsShotsAreItsOwn) {
    Pack pack = shipped("crossing");
    pack.level.turrets = {{"guard", Team::one, 60, 60}, {"guard", Team::neutral, 1100, 700}};
    pack.level.turrets[0].range = 1;
    pack.level.turrets[1].damage = 0.25F; // Too little to be cut short by a death.
    const Tally tally = run_batch({.fights = 50}, content_of(pack));
    std::int64_t damage = 0;
    for (const auto list : {&Tally::spells, &Tally::turrets}) {
        for (const Usage& usage : tally.*list) {
            damage += usage.damage_hundredths;
            EXPECT_LE(usage.landed, usage.uses);
        }
    }
    EXPECT_EQ(damage, tally.damage_hundredths);
    EXPECT_EQ(tally.turrets[0], Usage{});
    EXPECT_GT(tally.turrets[1].landed, 0);
    EXPECT_GE(tally.turrets[1].damage_hundredths, 25 * tally.turrets[1].hits);
}

TEST(Heat, PutsEachDeathInItsCell) {
    const SharedContent content = content_of(shipped("crossing"));
    Heat heat(content->level());
    heat.add(std::array{HeatSample{{2150, 50}, 1, HeatLayer::deaths, Team::two},
                        HeatSample{{-500, 9000}, 1, HeatLayer::deaths, Team::one}});
    const std::vector<float> shades = heat.shades(HeatLayer::deaths, Team::two);
    const auto hottest = static_cast<int>(std::ranges::max_element(shades) - shades.begin());
    EXPECT_LT(distance(Vec2{hottest % heat.columns, hottest / heat.columns} * heat.cell, {2150, 50}), 1.5F * heat.cell);
    EXPECT_THAT(heat.shades(HeatLayer::walking, Team::neutral), testing::Each(0));
}

TEST(Goal, ReadsValuesAndRangesAndRefusesWhatIsAmbiguous) {
    EXPECT_EQ(describe(parse_goal("TEAM1=50")), "Team 1 wins 47 to 53%");
    EXPECT_EQ(describe(parse_goal("draws=:3")), "Draws 0 to 3%");
    EXPECT_EQ(describe(parse_goal("length=40:")), "Median length at least 40 s");
    EXPECT_EQ(parse_goal("draws=:3").miss(0), 0);
    EXPECT_THAT(error_of([] { parse_goal("team1=0.5"); }), testing::HasSubstr("write 50"));
    EXPECT_THAT(error_of([] { parse_goal("lenght=4"); }), testing::HasSubstr("did you mean"));
    EXPECT_THAT(error_of([] { parse_goal("team1=60:40"); }), testing::HasSubstr("lower end"));
}

} // namespace
} // namespace wd
