#include "editor/balance/batch.hpp"
#include "editor/balance/timeline.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/picking.hpp"
#include "editor/document/rule_edits.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/stage.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// Each step includes all that the editor then works out again: the spatial index and the problems.
void bench_large_level(Report& report, int objects, Symmetry symmetry, double goal) {
    Pack pack = make_large_level(7, objects);
    pack.level.symmetry = symmetry;
    Document document({pack});
    const auto drag = [&](float by) { document.preview([&](Draft& draft) { move_selection(draft, {by, by}); }); };
    const std::vector<std::pair<const char*, std::function<void()>>> steps{
        {"select all", [&] { document.select(all_objects(document.level())); }},
        {"", [&] { drag(3); }},
        {"a drag step", [&] { drag(7); }},
        {"release", [&] { document.commit(); }},
        {"delete", [&] { document.apply(erase_selection); }},
        {"undo", [&] { document.undo(); }},
        {"", [&] { document.undo(); }}};

    constexpr int runs = 7;
    std::vector<std::vector<double>> times(steps.size());
    for (int run = 0; run < runs; ++run)
        for (std::size_t step = 0; step < steps.size(); ++step)
            times[step].push_back(1000 * seconds_of([&] {
                                      steps[step].second();
                                      document.problems();
                                  }));
    for (std::size_t step = 0; step < steps.size(); ++step) {
        std::ranges::sort(times[step]);
        if (*steps[step].first == '\0') continue;
        report.at_most(fmt::format("{} objects{}: {}, ms", objects, symmetry == Symmetry::none ? "" : ", mirrored",
                                   steps[step].first),
                       times[step][runs / 2], goal);
    }
}

/// The wizards get health enough to last the 90 seconds.
void bench_preview(Report& report) {
    Pack pack = shipped("crossing");
    pack.level.set = {{"wizard.health", "100000"}, {"match.round_limit", "90"}};
    Document document({pack});
    Timeline timeline(fight_of({}, document.content(), 0));
    timeline.seek(1);
    int radius = 30;
    report.at_most("An edit, until 90 s of the preview are simulated, ms",
                   1000 * median_of(21,
                                    [&] {
                                        return seconds_of([&] {
                                            document.preview([&](Draft& draft) {
                                                set_rule(draft, "spells.red.radius", std::to_string(++radius),
                                                         RuleScope::level);
                                            });
                                            document.problems();
                                            timeline.fork(document.content(), true);
                                            timeline.extend(std::chrono::seconds(10));
                                        });
                                    }),
                   16);
}

} // namespace

void bench_editing(Report& report) {
    for (const Symmetry symmetry : {Symmetry::none, Symmetry::left_right}) {
        bench_large_level(report, 10'000, symmetry, 16);
        bench_large_level(report, 100'000, symmetry, 160);
    }
    bench_preview(report);
}

} // namespace wd
