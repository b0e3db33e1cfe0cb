#include "common/content/storage.hpp"
#include "editor/balance/batch.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/process.hpp"
#include "tests/support/stage.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

constexpr int runs = 5;

double ticks_a_second(const SharedContent& content, int fights, int threads) {
    std::int64_t ticks = 0;
    const double seconds =
        seconds_of([&] { ticks = run_batch({.fights = fights, .seed = 99, .threads = threads}, content).ticks; });
    return static_cast<double>(ticks) / seconds;
}

/// Far outside the arena, so that the duel itself is the same to the tick.
Pack with_far_forest(Pack pack) {
    Random random(1);
    for (int tree = 0; tree < 100'000; ++tree) {
        const Vec2 at = random.point_in({{10'000, 0}, {30'000, 20'000}});
        pack.level.trees.push_back({at.x, at.y});
    }
    return pack;
}

double units_alive(const World& world) {
    return static_cast<double>(std::ranges::count(world.wizards, true, &Unit::alive) +
                               std::ranges::count(world.minions, true, &Unit::alive) +
                               std::ranges::count(world.buildings, true, &Unit::alive));
}

/// Times only the seconds of whole sieges that begin with at least 110 units alive.
double siege_ticks_a_second(const SharedContent& content, double& mean_units) {
    double seconds = 0;
    double units = 0;
    int counted = 0;
    for (int index = 0; index < 10; ++index) {
        for (Fight fight = fight_of({.seed = 99}, content, index); !fight.world().match.is_decided();) {
            const double alive = units_alive(fight.world());
            const double spent = seconds_of([&] {
                for (Tick tick = 0; tick < ticks_per_second; ++tick) fight.advance();
            });
            if (alive < 110) continue;
            seconds += spent;
            units += alive;
            ++counted;
        }
    }
    mean_units = units / counted;
    return counted * ticks_per_second / seconds;
}

std::string millions(double rate) { return fmt::format("{:.2f} million ticks a second", rate / 1e6); }

double floor_ticks_a_second() { return parse_number<double>(run_command({"wd-floor"}).output).value(); }

/// A machine's speed drifts, so each run has a floor of its own. Returns the median ratio, with that run's rate.
std::pair<double, double> over_the_floor(const std::function<double()>& measure) {
    std::array<std::pair<double, double>, runs> figures;
    for (auto& [ratio, rate] : figures) {
        rate = measure();
        ratio = rate / floor_ticks_a_second();
    }
    std::ranges::sort(figures);
    return figures[runs / 2];
}

} // namespace

void bench_simulation(Report& report) {
    Report::note("The floor", 1, millions(median_of(runs, floor_ticks_a_second)));
    for (const std::string& name : shipped_levels()) {
        const bool is_duel = shipped(name).level.mode == Mode::duel;
        const SharedContent content = content_of(shipped(name), is_duel ? Names{"level.team_size=1"} : Names{});
        if (is_duel) {
            const auto [ratio, rate] = over_the_floor([&] { return ticks_a_second(content, 500, 1); });
            report.at_least(fmt::format("Duel on {}, over the floor", name), ratio, 0.25, millions(rate));
        } else {
            double units = 0;
            const auto [ratio, rate] = over_the_floor([&] { return siege_ticks_a_second(content, units); });
            report.at_least(fmt::format("Siege on {}, over the floor", name), ratio, 1. / 30,
                            fmt::format("{}, {:.0f} units alive", millions(rate), units));
        }
    }
    const SharedContent duel = content_of(shipped("crossing"));
    const SharedContent forest = content_of(with_far_forest(shipped("crossing")));
    report.at_least("Duel with 100,000 far trees, over the duel",
                    median_of(runs, [&] { return ticks_a_second(forest, 500, 1) / ticks_a_second(duel, 500, 1); }),
                    0.8);
    report.at_least("Two threads over one",
                    median_of(runs, [&] { return ticks_a_second(duel, 2000, 2) / ticks_a_second(duel, 1000, 1); }),
                    1.8);
}

} // namespace wd
