#include "editor/balance/tuner.hpp"
#include "tests/support/arenas.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <chrono>

namespace wd {
namespace {

TEST(Tuner, MakesALopsidedLevelFairAndLeavesTheTurretHalfItsDamage) {
    const std::array varied{ParameterBounds{"level.turrets.0.x", 100, 1100},
                            ParameterBounds{"level.turrets.0.damage", 0, 36},
                            ParameterBounds{"level.turrets.0.range", 150, 340}};
    for (std::uint64_t seed = 11; seed <= 15; ++seed) {
        const Experiment experiment{"lopsided", make_lopsided(), {}, {.seed = seed}};
        Progress progress;
        const auto start = std::chrono::steady_clock::now();
        const Tuning tuning = tune(experiment, varied, std::array{Goal{}}, progress);
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        const SharedContent tuned = experiment.content_of(tuning.level);
        const Tally fresh = run_batch({.fights = 10'000, .seed = seed + 1000}, tuned);
        fmt::print("From {:.1f}% to {:.1f}% in {:.1f} s and {} fights, with damage {}\n",
                   estimate(tuning.before, Measure::team1).value, estimate(fresh, Measure::team1).value, spent.count(),
                   tuning.fights, tuning.values[1]);
        EXPECT_EQ(favourite(tuning.before), Team::one);
        EXPECT_EQ(tuning.verdict, Tuning::Verdict::reached);
        EXPECT_TRUE(Goal{}.is_met(fresh));
        // The bounds would let it disarm the turret, which is fair too but not the least change.
        EXPECT_GE(tuned->buildings[0].stats.damage, 18);
    }
}

// The manual's example. Between 500 and 700 the win rate is just over the goal, and almost flat.
TEST(Tuner, CrossesAGentleSlopeBeforeItGivesUp) {
    Pack pack = make_lopsided();
    std::ranges::rotate(pack.level.turrets, pack.level.turrets.begin() + 1);
    const std::array varied{ParameterBounds{"level.turrets.4.x", 100, 1100},
                            ParameterBounds{"level.turrets.4.damage", 18, 36}};
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Progress progress;
        const Tuning tuning = tune({"lopsided", pack, {}, {.seed = seed}}, varied, std::array{Goal{}}, progress);
        fmt::print("To {:.1f}% in {} fights, at x {}\n", estimate(tuning.after, Measure::team1).value, tuning.fights,
                   tuning.values[0]);
        EXPECT_EQ(tuning.verdict, Tuning::Verdict::reached) << "with seed " << seed;
    }
}

} // namespace
} // namespace wd
