#include "common/net/client/client.hpp"
#include "common/net/client/lan_browser.hpp"
#include "common/net/transport/udp.hpp"
#include "tests/e2e/open_editor.hpp"
#include "tests/support/json_line.hpp"
#include "tests/support/own_network.hpp"
#include "tests/support/party.hpp"
#include "tests/support/relay.hpp"
#include "tests/support/running_server.hpp"

#include <gmock/gmock.h>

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
    const std::array relays{RunningRelay(server.port, lossy_link), RunningRelay(server.port, lossy_link)};
    const auto game =
        desktop.start({"wizard-duel", "--connect", relays[0].address(), "--autoplay", "--name", "Ada"}, "Wizard Duel");
    Process bot({"wizard-tool", "bots", "--connect", relays[1].address(), "--seconds", "200", "--json"});
    const auto last_round = [](const std::string& said) {
        for (const std::string_view line : split(said, '\n'))
            if (line.find("(2-") != std::string_view::npos || line.ends_with("-2)"))
                return std::string(line.substr(line.find("Round")));
        return std::string();
    };
    ASSERT_TRUE(eventually([&] { return !last_round(game->output()).empty(); }, 150))
        << game->messages() << server.process.messages();
    // What a player has been shown is in the replay, however the game ends.
    game->signal(SIGKILL);
    EXPECT_EQ(last_round(game->output()), last_round(server.process.messages()));
    EXPECT_GT(std::min(relays[0].relay.dropped(), relays[1].relay.dropped()), 10);
    bot.signal(SIGTERM);
    EXPECT_EQ(bot.wait(), 0);
    EXPECT_EQ(JsonLine(bot.output()).number("dropped"), 0);

    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(), 0);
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

TEST(Online, AGameOnTheLocalNetworkIsFound) {
    in_own_network([] {
        const std::string plug_in =
            "ip link add far type veth peer name near netns $PPID && "
            "ip address add 10.9.0.2/24 brd + dev far && ip link set far up && exec \"$0\" \"$@\"";
        const Process server({"unshare", "--net", "sh", "-c", plug_in, data_folder() / "../../bin/wizard-server",
                              "--level", "crossing", "--name", "Den", "--password", "x"});
        ASSERT_TRUE(eventually([&] { return server.messages().find("UDP port") != std::string::npos; }))
            << server.messages();
        run_ip("address add 10.9.0.1/24 brd + dev near");
        run_ip("link set near up");
        LanBrowser search;
        EXPECT_TRUE(eventually([&] {
            const std::vector<LanBrowser::Game>& games = search.poll(0.05F);
            return games.size() == 1 && games[0].address == Address{"10.9.0.2"} && games[0].advert.name == "Den" &&
                   games[0].advert.level == "Crossing" && games[0].advert.needs_password;
        }));
    });
}

TEST(Online, AKilledGameGetsItsSeatBackFromTheCommandLineAndFromTheJoinScreen) {
    const Desktop desktop;
    // The Join screen broadcasts.
    in_own_network([&] {
        const RunningServer server({"--level", "crossing", "--rooms", "1", "--password", "moss"});
        const Process opponent(RunningServer::with_options(server.bots(1, 200), {"--password", "moss"}));
        const auto logs = [&](const std::string& words, int times) {
            return eventually(
                [&] {
                    const std::string log = server.process.messages();
                    return std::ranges::count_if(split(log, '\n'), [&](auto line) { return line.ends_with(words); }) ==
                           times;
                },
                60);
        };
        const auto kill = [&](Process& game) {
            const Path tickets = desktop.home() / "data/wizard-duel/seats";
            EXPECT_TRUE(eventually([&] {
                const std::vector<Path> files = files_in(tickets, ".seat");
                return files.size() == 1 && std::filesystem::file_size(files[0]) > 0;
            }));
            game.signal(SIGKILL);
            game.wait();
        };
        ASSERT_TRUE(logs("joined team 1", 1));
        const Words command{"wizard-duel", "--connect", server.address(), "--name", "Ada", "--password", "moss"};
        auto game = desktop.start(command, "Wizard Duel");
        ASSERT_TRUE(logs("joined team 2", 1));
        kill(*game);
        game = desktop.start(command, "Wizard Duel");
        ASSERT_TRUE(logs("is back", 1)) << server.process.messages();
        kill(*game);

        game = desktop.start({"wizard-duel"}, "Wizard Duel");
        constexpr Color logo{255, 214, 128};
        constexpr Color main_button{226, 172, 74};
        ASSERT_TRUE(eventually([&] { return desktop.count_pixels({{0, 0}, {400, 300}}, logo) > 500; }));
        desktop.click({110, 440});
        ASSERT_TRUE(eventually([&] { return desktop.count_pixels({{400, 0}, {880, 330}}, main_button) > 5000; }));
        desktop.keys({"Return"});
        EXPECT_TRUE(logs("is back", 2)) << server.process.messages();
    });
}

} // namespace
} // namespace wd
