#include "tests/e2e/open_editor.hpp"
#include "tests/e2e/open_game.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace wd {
namespace {

using testing::HasSubstr;

std::string first_result(const Process& player) {
    eventually([&] { return !rest_of_line(player.output(), "Round 1: ").empty(); }, 190);
    return rest_of_line(player.output(), "Round 1: ");
}

TEST(WholeLoop, AnArenaIsDesignedSavedAndDuelledOnOnline) {
    OpenEditor editor;
    editor.desktop.keys({"t"});
    editor.click({1200, 500});
    editor.desktop.keys({"s"});
    editor.click({900, 800});
    editor.drag({1400, 700}, {1600, 900});
    editor.desktop.keys({"u"});
    editor.click({500, 400});
    editor.type_into(screen::red_radius, "90");
    editor.desktop.keys({"Return"});
    const Level level = editor.save();
    editor.desktop.keys({"ctrl+q"});
    EXPECT_EQ(editor.program->wait(), 0);

    ASSERT_EQ(level.trees.size(), 1U);
    EXPECT_LT(distance(position_of(level.trees[0]), {1200, 500}), 8);
    ASSERT_EQ(level.spawn_zones.size(), 2U);
    EXPECT_EQ(level.spawn_zones[1].team, Team::two);
    ASSERT_EQ(level.turrets.size(), 1U);
    EXPECT_EQ(level.set, (Overrides{{"spells.red.radius", "90"}}));

    const auto host = editor.desktop.start(
        {"wizard-duel", "--level", editor.file, "--host", "--bind", "127.0.0.1", "--port", "0", "--autoplay"},
        "Wizard Duel");
    ASSERT_TRUE(eventually([&] { return !rest_of_line(host->output(), "UDP port ").empty(); })) << host->messages();
    std::filesystem::remove(editor.file);
    const Desktop elsewhere("1366x768", WindowManager::openbox);
    const auto guest = elsewhere.start(
        {"wizard-duel", "--connect", "127.0.0.1:" + rest_of_line(host->output(), "UDP port "), "--autoplay"},
        "Wizard Duel");

    elsewhere.keys({"F11"});
    const Rect whole{{0, 0}, {1366, 768}};
    ASSERT_TRUE(eventually([&] { return elsewhere.window() == whole; }));
    // The scoreboard has both teams' marks.
    const Rect top{{500, 10}, {866, 50}};
    EXPECT_TRUE(eventually([&] {
        return elsewhere.count_pixels(top, color_of(Team::one)) > 50 &&
               elsewhere.count_pixels(top, color_of(Team::two)) > 50;
    }));

    // Both may fall in one tick, so it waits for a round that somebody wins.
    const auto first_win = [](const Process& player) { return rest_of_line(player.output(), ": team "); };
    ASSERT_TRUE(eventually([&] { return !first_win(*host).empty() && !first_win(*guest).empty(); }, 190))
        << guest->messages();
    EXPECT_EQ(first_win(*host), first_win(*guest));
    EXPECT_EQ(first_result(*host), first_result(*guest));
    EXPECT_EQ(elsewhere.window(), whole);
}

/// Team 1 starts at (500, 500). Team 2's wizard can neither move nor cast, and one hit kills it.
Level target_practice(Vec2 target) {
    return {.edge = Edge::lethal,
            .set = {{"match.countdown", "0"},
                    {"team2.wizard.speed", "0"},
                    {"team2.wizard.mana", "0"},
                    {"team2.wizard.health", "1"}},
            .spawn_zones = {{Team::one, 500, 500, 1, 1}, {Team::two, target.x, target.y, 1, 1}}};
}

/// Plays a level by hand, and returns the first round's result.
std::string play(const Level& level, const Words& options, const std::function<void(const Desktop&)>& act) {
    const Desktop desktop;
    Words command{"wizard-duel", "--level", desktop.home().write("a.level.json", to_json(level))};
    command.insert(command.end(), options.begin(), options.end());
    desktop.move({640, 360});
    const auto game = desktop.start(command, "Wizard Duel");
    eventually(
        [&] {
            act(desktop);
            desktop.xdotool({"sleep", "0.5"});
            return !game->output().empty();
        },
        35);
    return rest_of_line(game->output(), "Round 1: ");
}

TEST(Controls, ANumberKeyPicksASpellAndTheLeftButtonCastsIt) {
    Level level = target_practice({700, 500});
    level.set.push_back({"spells.red.damage_per_radius", "0"});
    EXPECT_EQ(play(level, {},
                   [](const Desktop& desktop) {
                       desktop.keys({"2"});
                       desktop.click({1000, 360});
                   }),
              "team 1 wins (1-0)");
}

TEST(Controls, AWalksLeftAndOffALethalEdge) {
    EXPECT_EQ(
        play(target_practice({1900, 1900}), {}, [](const Desktop& desktop) { desktop.xdotool({"keydown", "a"}); }),
        "team 2 wins (0-1)");
}

TEST(Controls, ARightClickOnAnEnemyWalksRoundARockAndAttacks) {
    Level level = target_practice({740, 500});
    level.rocks = {{620, 500, 40, 120}};
    level.set.insert(level.set.end(), {{"view.width", "3840"}, {"view.height", "2160"}});
    // At the starting zoom, 1280 pixels show 768 units.
    EXPECT_EQ(play(level, {"--controls", "click"},
                   [](const Desktop& desktop) {
                       desktop.click({640 + 240 * 1280 / 768, 360}, 3);
                       desktop.xdotool({"sleep", "4"});
                   }),
              "team 1 wins (1-0)");
}

TEST(Server, ServesARoomWithNoDisplayAndStopsOnASignal) {
    const Desktop desktop("800x500");
    Level level = target_practice({700, 500});
    const Path password = desktop.home().write("password", "moss\n");
    Process server({"wizard-server", "--level", desktop.home().write("a.level.json", to_json(level)), "--bind",
                    "127.0.0.1", "--port", "0", "--password-file", password},
                   {"DISPLAY="});
    ASSERT_TRUE(eventually([&] { return !rest_of_line(server.messages(), "UDP port ").empty(); })) << server.messages();
    const Words join{"wizard-duel", "--connect", "127.0.0.1:" + rest_of_line(server.messages(), "UDP port "),
                     "--autoplay", "--password"};
    const auto with = [&](const char* word) {
        Words command = join;
        command.emplace_back(word);
        return command;
    };

    const Outcome refused = run_command(with("mass"), {"DISPLAY=" + desktop.display()});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.messages, HasSubstr("wrong password"));
    const auto one = desktop.start(with("moss"), "Wizard Duel");
    const auto two = desktop.start(with("moss"), "Wizard Duel");
    EXPECT_EQ(first_result(*one), "team 1 wins (1-0)");
    EXPECT_EQ(first_result(*two), "team 1 wins (1-0)");
    server.signal(SIGTERM);
    EXPECT_EQ(server.wait(), 0);
}

TEST(Programs, WithNoDisplaySayWhatWorksWithoutOne) {
    for (const char* const program : {"wizard-editor", "wizard-duel"}) {
        const Outcome outcome = run_command({program}, {"DISPLAY=", "WAYLAND_DISPLAY=none"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.messages, HasSubstr("no display"));
        EXPECT_THAT(outcome.messages, HasSubstr("wizard-tool"));
    }
}

TEST(Programs, TheGameRefusesAnUnplayableLevel) {
    const Outcome outcome = run_command({"wizard-duel", "--level", case_file("levels/unplayable.level.json")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.messages, HasSubstr("turrets[1].type"));
}

} // namespace
} // namespace wd
