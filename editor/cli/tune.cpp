#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/lab_options.hpp"
#include "editor/cli/progress_bar.hpp"
#include "editor/document/edits.hpp"

namespace wd {
namespace {

struct TuneArguments {
    FightOptions fights;
    OutputOptions output;
    VaryOptions vary;
    Names goals;
    std::string tuned_level;
};

int run(const TuneArguments& arguments) {
    if (!arguments.tuned_level.empty()) require_level_name(arguments.tuned_level);
    Experiment experiment = arguments.fights.experiment(usual_fights(Mode::duel), usual_fights(Mode::siege));
    // It is opened first, so that it notices if somebody changes the files during the search.
    Document document(open_level(find_level(arguments.fights.level)));
    experiment.pack = document.pack();
    std::vector<Goal> goals;
    std::ranges::transform(arguments.goals, std::back_inserter(goals), parse_goal);
    if (goals.empty()) goals.emplace_back();

    const Tuning tuning = tune(experiment, arguments.vary.bounds(), goals, ProgressBar().progress());
    arguments.output.show(findings_of(experiment, tuning));
    if (tuning.verdict == Tuning::Verdict::stopped) fail("stopped before the result was confirmed");
    if (tuning.verdict == Tuning::Verdict::out_of_reach) fail("the goals are out of reach within these bounds");
    if (arguments.tuned_level.empty()) return 0;
    document.apply(replace_level(tuning.level));
    document.save_as(arguments.tuned_level);
    return 0;
}

} // namespace

void add_tune(CommandLine tool) {
    const auto arguments = std::make_shared<TuneArguments>();
    CommandLine command = tool.command("tune", "Search for the values that meet a goal");
    arguments->fights.declare(
        command, "Scales every batch: the confirmation has 10 times as many. By default 1000 duels or 100 sieges");
    arguments->vary.declare(command, "PATH=FROM:TO, as in level.turrets.0.x=400:900");
    command.require("--vary");
    command.repeated(
        "--goal", arguments->goals,
        "team1, team2, draws or storm in %, or length in s, as in length=45 or draws=:3; by default team1=50");
    command.validate("--goal", parse_goal);
    command.text("-o,--output", arguments->tuned_level, "Write the tuned level here if the goals are met");
    arguments->output.declare(command);
    command.action([arguments] { return run(*arguments); });
}

} // namespace wd
