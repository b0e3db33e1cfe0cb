#include "common/net/client.hpp"
#include "common/net/udp.hpp"
#include "tests/e2e/open_editor.hpp"
#include "tests/support/json_line.hpp"
#include "tests/support/party.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/running_server.hpp"

#include <gmock/gmock.h>
#include <sched.h>

#include <csignal>

namespace wd {
namespace {

using testing::HasSubstr;

/// Bots finish a match of it in a few seconds.
Level quick_level() {
    return {.name = "Quick",
            .width = 600,
            .height = 400,
            .set = {{"match.countdown", "0.5"}, {"match.rounds_to_win", "2"}, {"wizard.health", "40"}},
            .spawn_zones = {{Team::one, 150, 200, 60, 200}, {Team::two, 450, 200, 60, 200}}};
}

TEST(Online, RealProcessesFinishAMatchThroughALossyRelay) {
    const Desktop desktop("800x500");
    RunningServer server({"--level", desktop.home().write("a.level.json", to_json(quick_level())), "--record",
                          desktop.home() / "recorded"});
    const std::array relays{Relay(server.port), Relay(server.port)};
    const auto game = desktop.start(
        {"wizard-duel", "--connect", fmt::format("127.0.0.1:{}", relays[0].port()), "--autoplay", "--name", "Ada"},
        "Wizard Duel");
    Process bot({"wizard-tool", "bots", "--connect", fmt::format("127.0.0.1:{}", relays[1].port()), "--seconds", "200",
                 "--json"});
    const auto last_round = [](const std::string& said) {
        for (const std::string_view line : split(said, '\n'))
            if (line.find("(2-") != std::string_view::npos || line.ends_with("-2)"))
                return std::string(line.substr(line.find("Round")));
        return std::string();
    };
    ASSERT_TRUE(eventually([&] { return !last_round(game->output()).empty(); }, 150))
        << game->messages() << server.process.messages();
    EXPECT_EQ(last_round(game->output()), last_round(server.process.messages()));
    EXPECT_GT(std::min(relays[0].dropped(), relays[1].dropped()), 10);
    bot.signal(SIGTERM);
    EXPECT_EQ(bot.wait(), 0);
    EXPECT_EQ(JsonLine(bot.output()).number("dropped"), 0);

    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(), 0);
    game->wait(15);
    for (const Path& folder : {desktop.home() / "recorded", desktop.home() / "data/wizard-duel/replays"})
        EXPECT_THAT(run_command({"wizard-tool", "replay", files_in(folder, replay_ending).at(0)}).output,
                    HasSubstr(last_round(game->output())));
}

TEST(Online, TheEditorHostsAndItsEditsReachAFriendsMatch) {
    Level level = open_field("standard").level;
    level.set = {{"wizard.health", "100000"}};
    const OpenEditor editor(level, R"("host_port": 0, "host_address": "127.0.0.1", "live_win_rate": false)");
    editor.desktop.keys({"ctrl+F5"});
    ASSERT_TRUE(eventually([&] { return !rest_of_line(editor.program->output(), "UDP port ").empty(); }));
    const Address address = parse_address("127.0.0.1:" + rest_of_line(editor.program->output(), "UDP port "));
    Client guest({.dial = [&] { return connect_over_udp(address); }});
    const auto comes_to_see = [&](const std::function<bool()>& condition) {
        return eventually([&] {
            guest.poll(0.02F);
            guest.play(0.02F, [] { return Input{}; });
            return guest.is_playing() && condition();
        });
    };
    ASSERT_TRUE(comes_to_see([&] { return guest.view().tick > 0; })) << guest.failure();
    const std::uint16_t match = guest.match_number();
    editor.desktop.keys({"t"});
    editor.click({1000, 500});
    EXPECT_TRUE(comes_to_see([&] { return guest.content().level().trees.size() == 1; }));
    editor.desktop.click(screen::red_radius);
    editor.desktop.xdotool({"sleep", "0.5", "type", "90"});
    EXPECT_TRUE(comes_to_see([&] { return guest.content().shared().spells[0].radius == 90; }));
    EXPECT_EQ(guest.match_number(), match);
}

/// In a process of its own, with a network of its own that has two hosts.
[[noreturn]] void look_for_a_game_in_new_namespaces() {
    const auto require = [](bool holds, const std::string& otherwise) {
        if (holds) return;
        fmt::print(stderr, "{}\n", otherwise);
        std::_Exit(1);
    };
    const std::string root_is_me = fmt::format("0 {} 1", ::geteuid());
    require(::unshare(CLONE_NEWUSER | CLONE_NEWNET) == 0, "no namespace can be made");
    append_to_file("/proc/self/uid_map", root_is_me);
    bool found = false;
    {
        const std::string plug_in =
            "ip link add far type veth peer name near netns $PPID && "
            "ip address add 10.9.0.2/24 brd + dev far && ip link set far up && exec \"$0\" \"$@\"";
        const Process server({"unshare", "--net", "sh", "-c", plug_in, data_folder() / "../../bin/wizard-server",
                              "--level", "crossing", "--name", "Den", "--password", "x"});
        require(eventually([&] { return server.messages().find("UDP port") != std::string::npos; }), server.messages());
        require(run_command({"sh", "-c", "ip address add 10.9.0.1/24 brd + dev near && ip link set near up"}).status ==
                    0,
                "no link");
        LanSearch search;
        found = eventually([&] {
            const std::vector<LanSearch::Game>& games = search.poll(0.05F);
            return games.size() == 1 && games[0].address == Address{"10.9.0.2"} && games[0].advert.name == "Den" &&
                   games[0].advert.level == "Crossing" && games[0].advert.needs_password;
        });
    }
    require(found, "the game was not found");
    std::_Exit(0);
}

TEST(Online, AGameOnTheLocalNetworkIsFound) {
    EXPECT_EXIT(look_for_a_game_in_new_namespaces(), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace wd
