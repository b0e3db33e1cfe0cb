#include "common/replay/replay.hpp"

#include "editor/cli/commands.hpp"

#include <fmt/core.h>

namespace wd {

void add_replay(CommandLine tool) {
    const auto file = std::make_shared<std::string>();
    CommandLine command = tool.command("replay", "Read a replay through, and print its players, length and result");
    command.text("FILE", *file, "A .wdreplay");
    command.require("FILE");
    command.action([file] {
        Replay replay{Path(*file)};
        Names rounds;
        for (std::size_t index = 0; index < replay.passage_count(); ++index)
            for (const View& view : replay.passage(index).views)
                if (view.match.is_decided() && (rounds.empty() || rounds.back() != describe_result(view.match)))
                    rounds.push_back(describe_result(view.match));
        const Match& match = replay.match();
        fmt::print("Level: {}\nPlayers: {}\nLength: {}\n", replay.level_name(), describe_players(replay.players()),
                   describe_time(replay.last_tick() - replay.first_tick()));
        for (const std::string& round : rounds) fmt::print("{}\n", round);
        fmt::print("Result: {} ({}-{})\n",
                   match.phase == Phase::match_over ? describe_winner(match.winner) : "unfinished",
                   match.wins[Team::one], match.wins[Team::two]);
        if (replay.is_cut_short())
            fmt::print(stderr, "{}: it is cut short or damaged, and plays up to its last whole chunk\n", *file);
        return 0;
    });
}

} // namespace wd
