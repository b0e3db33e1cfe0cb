#include "common/content/json_writer.hpp"
#include "common/content/paths.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "editor/balance/batch.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/progress_bar.hpp"

namespace wd {
namespace {

struct Arguments {
    std::string level;
    Batch batch;
    int team_size = 0;
    std::string bots = "normal,normal";
    Names changes;
    bool json = false;
};

std::pair<BotKind, BotKind> parse_bots(const std::string& text) {
    const std::vector<std::string_view> kinds = split(text, ',');
    if (kinds.size() > 2) fail("expected a bot for each team, as in hard:sniper,normal, not {}", quote(text));
    return {parse_bot_kind(kinds.front()), parse_bot_kind(kinds.back())};
}

void print_json(const Tally& tally, const Rules& rules, double seconds) {
    JsonWriter json;
    json.begin_object();
    json.key("fights").whole(tally.fights);
    json.key("wins").begin_list().whole(tally.wins[Team::one]).whole(tally.wins[Team::two]).end_list();
    json.key("draws").whole(tally.wins[Team::neutral]);
    json.key("ticks").whole(tally.ticks);
    json.key("seconds").rounded(seconds, 6);
    json.key("median_length").rounded(tally.median_seconds(), 2);
    json.key("storm_endings").whole(tally.storm_endings);
    json.key("spells").begin_list();
    for (std::size_t index = 0; index < rules.spells.size(); ++index) {
        const SpellTally& spell = tally.spells[index];
        json.begin_object().key("id").text(rules.spells[index].id);
        json.key("casts").whole(spell.casts).key("hits").whole(spell.hits);
        json.key("damage").rounded(static_cast<double>(spell.damage_hundredths) / 100, 2).end_object();
    }
    fmt::print("{}", json.end_list().end_object().take_line());
}

void print_table(const Tally& tally, const Batch& batch, const Rules& rules, double seconds) {
    fmt::print("{} fights, {} ticks, in {:.2f} s\n\n", tally.fights, tally.ticks, seconds);
    for (const Team team : playing_teams) {
        const Interval interval = confidence_interval(tally.wins[team], tally.fights);
        fmt::print("Team {} wins    {:5.1f}%  (95% interval {:.1f} to {:.1f})  {}\n", number_of(team),
                   100 * tally.share(tally.wins[team]), 100 * interval.low, 100 * interval.high,
                   to_string(team == Team::one ? batch.team_one : batch.team_two));
    }
    fmt::print("Draws          {:5.1f}%\n", 100 * tally.share(tally.wins[Team::neutral]));
    fmt::print("Storm endings  {:5.1f}%\n", 100 * tally.share(tally.storm_endings));
    fmt::print("Median length  {:5.1f} s\n\n", tally.median_seconds());
    fmt::print("{:<16}{:>10}{:>10}{:>10}\n", "In each fight", "casts", "hits", "damage");
    for (std::size_t index = 0; index < rules.spells.size(); ++index) {
        const SpellTally& spell = tally.spells[index];
        fmt::print("{:<16}{:>10.2f}{:>10.2f}{:>10.1f}\n", printable(rules.spells[index].id), tally.share(spell.casts),
                   tally.share(spell.hits), tally.share(spell.damage_hundredths) / 100);
    }
}

int simulate(Arguments& arguments) {
    Overrides changes;
    for (const std::string& text : arguments.changes) changes.push_back(parse_override(text));
    if (arguments.team_size > 0) changes.push_back({"level.team_size", std::to_string(arguments.team_size)});
    std::tie(arguments.batch.team_one, arguments.batch.team_two) = parse_bots(arguments.bots);
    const SharedContent content = playable_content(load_pack(find_level(arguments.level)), arguments.level, changes);

    catch_stop_signals();
    const auto start = std::chrono::steady_clock::now();
    const Tally tally = [&] {
        ProgressBar bar(arguments.batch.fights);
        return run_batch(arguments.batch, content, [&](int done) {
            bar.update(done);
            return !stop_requested();
        });
    }();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    if (arguments.json)
        print_json(tally, content->shared(), spent.count());
    else
        print_table(tally, arguments.batch, content->shared(), spent.count());
    if (tally.fights < arguments.batch.fights)
        fail("stopped after {} of {} fights", tally.fights, arguments.batch.fights);
    return 0;
}

} // namespace

void add_simulate(CommandLine tool) {
    const auto arguments = std::make_shared<Arguments>();
    CommandLine command = tool.command("simulate", "Let bots fight on a level many times, and report who wins");
    command.text("LEVEL", arguments->level, "A path, or the name of a shipped level");
    command.require("LEVEL");
    command.number("--fights", arguments->batch.fights, 1, 1'000'000'000, "Duel rounds or sieges to run");
    command.number("--seed", arguments->batch.seed, "The same seed gives the same fights");
    command.number("--threads", arguments->batch.threads, 1, 4096, "At most this many; by default every core");
    command.number("--team-size", arguments->team_size, 1, max_team_size, "By default the level's own");
    command.text("--bots", arguments->bots,
                 "Each team's bots: easy, normal or hard, with :brawler, :sniper or :cautious after it if you like");
    command.validate("--bots", parse_bots);
    command.repeated("--set", arguments->changes, "PATH=VALUE, as in team1.spells.red.radius=40; may be repeated");
    command.validate("--set", parse_override);
    command.flag("--json", arguments->json, "Print one JSON object");
    command.action([arguments] { return simulate(*arguments); });
}

} // namespace wd
