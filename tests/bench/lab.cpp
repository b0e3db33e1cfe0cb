#include "common/content/storage.hpp"
#include "editor/balance/live_batch.hpp"
#include "editor/document/rule_edits.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/stage.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// Each edit interrupts the batch of the edit before, as in a drag.
void bench_win_rate(Report& report, const std::string& level, int runs, double first_goal, double all_goal) {
    Document document({shipped(level)});
    const Batch batch{.fights = usual_fights(document.level().mode), .seed = 41};
    LiveBatch live;
    int radius = 33;
    const auto edit = [&] {
        document.preview(
            [&](Draft& draft) { set_rule(draft, "spells.red.radius", std::to_string(++radius), RuleScope::level); });
        document.problems();
        live.start(batch, document.content());
    };
    const auto wait_until = [&](const std::function<bool()>& done) {
        for (live.poll(); !done(); live.poll()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    };
    std::vector<double> firsts;
    const double all = median_of(runs, [&] {
        edit();
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        firsts.push_back(seconds_of([&] {
            edit();
            wait_until([&] { return live.is_current(); });
        }));
        return firsts.back() + seconds_of([&] { wait_until([&] { return !live.is_busy(); }); });
    });
    report.at_most(fmt::format("An edit on {}, until a first win rate, s", level), std::ranges::max(firsts), first_goal,
                   "the slowest");
    report.at_most(fmt::format("An edit on {}, until {} fights, s", level, live.results().total.fights), all, all_goal);
}

} // namespace

void bench_lab(Report& report) {
    for (const std::string& level : shipped_levels()) {
        if (shipped(level).level.mode == Mode::siege)
            bench_win_rate(report, level, 3, 1, 8);
        else
            bench_win_rate(report, level, 5, 0.1, 1.5);
    }
}

} // namespace wd
