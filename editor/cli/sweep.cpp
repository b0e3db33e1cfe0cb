#include "common/core/error.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/lab_options.hpp"
#include "editor/cli/progress_bar.hpp"

namespace wd {
namespace {

struct SweepArguments {
    FightOptions fights;
    StudyOptions study;
    VaryOptions vary{.with_steps = true};
    bool rank = false;
};

int rank(const Experiment& experiment, const OutputOptions& output) {
    std::optional<ProgressBar> bar(std::in_place);
    const Ranking ranking = rank_values(experiment, bar->progress());
    const bool stopped = bar->progress().stopped;
    bar.reset();
    output.show(findings_of(experiment, ranking));
    if (stopped) fail("stopped before the ranking was finished");
    return 0;
}

int sweep(const SweepArguments& arguments) {
    Experiment experiment = arguments.fights.experiment(usual_fights(Mode::duel), usual_fights(Mode::siege));
    if (arguments.rank) return rank(experiment, arguments.study.output);
    return arguments.study.run({std::move(experiment), arguments.vary.bounds()});
}

} // namespace

void add_sweep(CommandLine tool) {
    const auto arguments = std::make_shared<SweepArguments>();
    CommandLine command = tool.command("sweep", "Simulate at each of a range of values, or rank the values");
    arguments->fights.declare(command, "At each point; by default 1000 duels or 100 sieges");
    arguments->vary.declare(command, "PATH=FROM:TO:STEPS, as in team1.spells.red.radius=20:50:7; two give a grid");
    command.flag("--rank", arguments->rank, "Instead, find the values that move the win rate most");
    arguments->study.declare(command, true);
    for (const char* const other : {"--vary", "--shard", "--expect"}) command.exclude("--rank", other);
    command.action([arguments] {
        if (!arguments->rank && arguments->vary.texts.empty()) refuse_call("--vary or --rank is required");
        return sweep(*arguments);
    });
}

} // namespace wd
