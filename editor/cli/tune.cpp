#include "common/content/paths.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/lab_options.hpp"
#include "editor/cli/progress_bar.hpp"
#include "editor/document/rule_edits.hpp"

namespace wd {
namespace {

struct TuneArguments {
    FightOptions fights;
    OutputOptions output;
    Names varied;
    Names goals;
    std::string tuned_level;
};

/// With the `--set` values too, since the result holds only with them.
void save_tuned(const TuneArguments& arguments, const Tuning& tuning) {
    Document document(open_level(find_level(arguments.fights.level)));
    document.apply("Tune", [&](Draft& draft) {
        Overrides given;
        std::ranges::transform(arguments.fights.changes, std::back_inserter(given), parse_override);
        set_for_level(draft, given);
        set_for_level(draft, tuning.changes());
    });
    document.save_as(arguments.tuned_level);
}

int run(const TuneArguments& arguments) {
    const Experiment experiment = arguments.fights.experiment(usual_fights(Mode::duel), usual_fights(Mode::siege));
    std::vector<Bounds> varied;
    std::ranges::transform(arguments.varied, std::back_inserter(varied),
                           [](const std::string& text) { return parse_bounds(text, false); });
    std::vector<Goal> goals;
    std::ranges::transform(arguments.goals, std::back_inserter(goals), parse_goal);
    if (goals.empty()) goals.emplace_back();

    const Tuning tuning = tune(experiment, varied, goals, ProgressBar().progress());
    arguments.output.show(findings_of(experiment, tuning));
    if (tuning.verdict == Tuning::Verdict::stopped) fail("stopped before the result was confirmed");
    if (tuning.verdict == Tuning::Verdict::out_of_reach) fail("the goals are out of reach within these bounds");
    if (!arguments.tuned_level.empty()) save_tuned(arguments, tuning);
    return 0;
}

} // namespace

void add_tune(CommandLine tool) {
    const auto arguments = std::make_shared<TuneArguments>();
    CommandLine command = tool.command("tune", "Search for the values that meet a goal");
    arguments->fights.declare(
        command, "Scales every batch: the confirmation has 10 times as many. By default 1000 duels or 100 sieges");
    command.texts("--vary", arguments->varied, "PATH=FROM:TO, as in level.turrets.0.x=400:900");
    command.validate("--vary", [](const std::string& text) { parse_bounds(text, false); });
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
