#include "editor/cli/lab_options.hpp"

#include "common/content/paths.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"
#include "editor/balance/shard_file.hpp"
#include "editor/cli/progress_bar.hpp"

namespace wd {
namespace {

std::pair<BotKind, BotKind> parse_bots(const std::string& text) {
    const std::vector<std::string_view> kinds = split(text, ',');
    if (kinds.size() > 2) fail("expected a bot for each team, as in hard:sniper,normal, not {}", quote(text));
    return {parse_bot_kind(kinds.front()), parse_bot_kind(kinds.back())};
}

void require_complete(const Study& study, Shard shard) {
    std::int64_t done = 0;
    for (const Study::Point& point : study.points) done += point.tally.fights;
    if (!study.is_complete(shard))
        fail("stopped after {} of {} fights", done,
             std::ssize(study.points) * shard.fights_of(study.experiment.batch.fights));
}

} // namespace

void FightOptions::declare(CommandLine command, const std::string& fights_help) {
    command.text("LEVEL", level, "A path, or the name of a shipped level");
    command.require("LEVEL");
    command.number("--fights", batch.fights, 1, 1'000'000'000, fights_help);
    command.number("--seed", batch.seed, "The same seed gives the same fights");
    command.number("--threads", batch.threads, 1, 4096, "At most this many; by default every core");
    command.number("--team-size", team_size, 1, max_team_size, "By default the level's own");
    command.text("--bots", bots,
                 "Each team's bots: easy, normal or hard, with :brawler, :sniper or :cautious after it if you like");
    command.validate("--bots", parse_bots);
    command.repeated("--set", changes, "PATH=VALUE, as in team1.spells.red.radius=40; may be repeated");
    command.validate("--set", parse_override);
}

Experiment FightOptions::experiment(int duels, int sieges) const {
    Experiment made{level, load_pack(find_level(level)), {}, batch};
    std::ranges::transform(changes, std::back_inserter(made.changes), parse_override);
    if (team_size > 0) made.changes.push_back({"level.team_size", std::to_string(team_size)});
    std::tie(made.batch.team_one, made.batch.team_two) = parse_bots(bots);
    if (batch.fights == 0) made.batch.fights = made.pack.level.mode == Mode::siege ? sieges : duels;
    return made;
}

void VaryOptions::declare(CommandLine command, const std::string& help) {
    command.texts("--vary", texts, help);
    command.validate("--vary", [this](const std::string& text) { parse_bounds(text, with_steps); });
    command.flag("--no-symmetry", no_symmetry, "Vary an object alone, and leave its twin as it is");
}

std::vector<ParameterBounds> VaryOptions::bounds() const {
    std::vector<ParameterBounds> all;
    all.reserve(texts.size());
    for (const std::string& text : texts) all.emplace_back(parse_bounds(text, with_steps)).with_twin = !no_symmetry;
    return all;
}

void OutputOptions::declare(CommandLine command) {
    command.flag("--json", json, "Print one JSON object");
    command.flag("--csv", csv, "Print one table for a spreadsheet");
    command.exclude("--csv", "--json");
    command.text("--report", report, "Also write one HTML page with charts and the map");
    command.validate("--report", [](const std::string& name) {
        if (!has_ending(name, ".html") && !has_ending(name, ".htm"))
            fail("the name must end in .html, unlike {}", quote(name));
    });
}

void OutputOptions::show(const Findings& findings) const {
    fmt::print("{}", json ? findings.json : (csv ? write_csv(findings.sheet) : as_text(findings)));
    if (csv)
        for (const std::string& remark : findings.remarks) fmt::print(stderr, "{}\n", remark);
    if (!report.empty()) write_file(report, as_page(findings));
}

void StudyOptions::declare(CommandLine command, bool can_shard) {
    output.declare(command);
    command.repeated("--expect", expected,
                     "Exit with 1 unless this holds, as in team1=45:55, draws=:3 or length=20:60; may be repeated");
    command.validate("--expect", parse_goal);
    if (!can_shard) return;
    command.text("--shard", shard, "I/N: run that part of the fights, and print it for `merge`");
    command.validate("--shard", parse_shard);
    for (const char* const other : {"--csv", "--report", "--expect"}) command.exclude("--shard", other);
}

int StudyOptions::run(Study study) const {
    const Shard part = shard.empty() ? Shard{} : parse_shard(shard);
    study.run(study.experiment.batch.fights, part, ProgressBar().progress());
    if (shard.empty()) return conclude(study);
    fmt::print("{}", write_shard(study, part));
    require_complete(study, part);
    return 0;
}

int StudyOptions::conclude(const Study& study) const {
    output.show(findings_of(study));
    require_complete(study, {});
    Names misses;
    for (const std::string& text : expected) {
        const Goal goal = parse_goal(text);
        for (const Study::Point& point : study.points) {
            if (goal.is_met(point.tally)) continue;
            const std::string found = point.refusal.empty()
                                          ? fmt::format("it is {:.2f}", estimate(point.tally, goal.measure).value)
                                          : "it cannot be played";
            misses.push_back(fmt::format("expected: {}, but {}", describe(goal), found));
            for (const Override& change : overrides_for(study.parameters, point.values))
                misses.back() += fmt::format(" at {}={}", printable(change.path), change.value);
        }
    }
    if (!misses.empty()) throw Error(joined(misses, "\n"));
    return 0;
}

} // namespace wd
