#include "common/content/json_writer.hpp"
#include "common/net/client/autopilot.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/server_options.hpp"

#include <chrono>
#include <list>
#include <map>
#include <thread>

namespace wd {
namespace {

using Clock = std::chrono::steady_clock;

struct BotsArguments {
    ServerChoice server;
    std::string room;
    std::string kind = "normal";
    int count = 1;
    int seconds = 0;
    bool json = false;
};

struct BotPlayer {
    BotPlayer(const ClientOptions& options, BotKind kind, std::uint64_t seed)
        : client(options), autopilot(kind, seed), hand(seed, 1) {}

    Client client;
    Autopilot autopilot;
    Random hand;
    Clock::time_point last_turn = Clock::now();
    std::pair<std::uint16_t, int> last_round{};
    bool was_admitted = false;
    bool lost_a_seat = false;
};

struct BotsTally {
    std::int64_t connected = 0;
    std::int64_t snapshots = 0;
    std::int64_t snapshot_bytes = 0;
    std::int64_t rounds = 0;
    double seconds_to_admit = 0;
    double seconds_seated = 0; ///< Of all together.
};

void take_turn(BotPlayer& bot, BotsTally& tally) {
    const float seconds =
        std::chrono::duration<float>(Clock::now() - std::exchange(bot.last_turn, Clock::now())).count();
    Client& client = bot.client;
    for (const Client::Arrival& arrival : client.poll(seconds)) {
        ++tally.snapshots;
        tally.snapshot_bytes += static_cast<std::int64_t>(arrival.size);
        const std::pair round{client.match_number(), arrival.view.match.round};
        // Each round is counted by one of its players.
        if (arrival.view.match.is_decided() && std::exchange(bot.last_round, round) != round &&
            client.roster().leader == client.seat())
            ++tally.rounds;
    }
    for (const Notice& notice : client.take_notices()) bot.lost_a_seat |= notice.kind == NoticeKind::new_seat;
    if (bot.was_admitted) tally.seconds_seated += seconds;
    client.play(seconds, [&] {
        // A person's mouse never rests, and a load test should cost what people do.
        Input input = bot.autopilot.steer(client);
        if (input.cast == no_spell) input.set_aim(input.aim() + bot.hand.point_in(Rect::around({}, 6)));
        return input;
    });
}

void print_bots(const std::list<BotPlayer>& bots, const BotsTally& tally, bool as_json) {
    const auto dropped = std::ranges::count_if(bots, [](const BotPlayer& bot) {
        return bot.was_admitted &&
               (bot.lost_a_seat || !bot.client.failure().empty() || bot.client.session().is_rejoining());
    });
    ConnectionStats traffic;
    for (const BotPlayer& bot : bots) {
        traffic.bytes_sent += bot.client.session().stats().bytes_sent;
        traffic.bytes_received += bot.client.session().stats().bytes_received;
    }
    const double up = static_cast<double>(traffic.bytes_sent) / std::max(tally.seconds_seated, 1e-3);
    const double down = static_cast<double>(traffic.bytes_received) / std::max(tally.seconds_seated, 1e-3);
    const double mean = static_cast<double>(tally.snapshot_bytes) / std::max(static_cast<double>(tally.snapshots), 1.);
    if (!as_json) {
        fmt::print("{} connected within {:.2f} s, and {} dropped. {} rounds finished.\n{} snapshots of {:.1f} bytes; "
                   "each bot sent {:.0f} and received {:.0f} bytes a second.\n",
                   tally.connected, tally.seconds_to_admit, dropped, tally.rounds, tally.snapshots, mean, up, down);
        return;
    }
    JsonWriter json;
    json.begin_object().key("connected").whole(tally.connected).key("dropped").whole(dropped);
    json.key("snapshots").whole(tally.snapshots).key("rounds_finished").whole(tally.rounds);
    json.key("seconds_to_admit").rounded(tally.seconds_to_admit, 2).key("mean_snapshot_bytes").rounded(mean, 2);
    json.key("bytes_up_per_second").rounded(up, 0).key("bytes_down_per_second").rounded(down, 0);
    fmt::print("{}", json.end_object().take_line());
}

int run_bots(const BotsArguments& arguments) {
    const Clock::time_point start = Clock::now();
    allow_many_sockets();
    catch_stop_signals();
    ClientOptions options = arguments.server.client_options();
    options.request.code = arguments.room;
    std::list<BotPlayer> bots;
    BotsTally tally;
    for (auto due = start; Clock::now() - start < std::chrono::seconds(arguments.seconds) && !stop_requested();
         std::this_thread::sleep_until(due)) {
        due = std::max(due + std::chrono::microseconds(1'000'000 * snapshot_interval / ticks_per_second), Clock::now());
        // The first goes alone, so that the level is sent once and a refusal is told once.
        for (int added = 0; added < 40 && std::ssize(bots) < arguments.count && (bots.empty() || tally.connected > 0);
             ++added) {
            options.request.name = fmt::format("Bot {}", bots.size() + 1);
            bots.emplace_back(options, parse_bot_kind(arguments.kind), start.time_since_epoch().count() + bots.size());
        }
        for (BotPlayer& bot : bots) {
            take_turn(bot, tally);
            if (!bot.client.is_playing() || std::exchange(bot.was_admitted, true)) continue;
            ++tally.connected;
            tally.seconds_to_admit = std::chrono::duration<double>(Clock::now() - start).count();
        }
        if (tally.connected == 0 && !trouble_of(bots.front().client).empty()) break;
    }
    print_bots(bots, tally, arguments.json);
    std::map<std::string, int> troubles;
    for (const BotPlayer& bot : bots) ++troubles[trouble_of(bot.client)];
    for (const auto& [trouble, count] : troubles)
        if (!trouble.empty()) fmt::print(stderr, "{} of the bots: {}\n", count, trouble);
    if (tally.connected == 0 && troubles.contains("")) fmt::print(stderr, "no answer in the time given\n");
    return tally.connected > 0 ? 0 : 1;
}

} // namespace

void add_bots(CommandLine tool) {
    const auto arguments = std::make_shared<BotsArguments>();
    CommandLine command = tool.command("bots", "Play on a server with bots, to fill it or to load it");
    arguments->server.declare(command);
    command.number("--count", arguments->count, 1, 2000, "How many");
    command.number("--seconds", arguments->seconds, 1, 10'000'000, "When they leave, from the launch");
    command.require("--seconds");
    command.text("--room", arguments->room, "The code of the room to join; by default any");
    command.text("--bots", arguments->kind, "Their skill, with a style if you like, as in hard:sniper");
    command.validate("--bots", parse_bot_kind);
    command.flag("--json", arguments->json, "Print one JSON object");
    command.action([arguments] { return run_bots(*arguments); });
}

} // namespace wd
