#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "common/replay/chunks.hpp"
#include "tests/e2e/open_game.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <csignal>
#include <cstring>
#include <numeric>
#include <thread>

namespace wd {
namespace {

using testing::HasSubstr;

/// One round against a wizard to the right, who can do nothing and whom one hit kills.
Level sitting_duck() {
    return {.name = "Sitting duck",
            .edge = Edge::lethal,
            .set = {{"match.countdown", "0"},
                    {"match.rounds_to_win", "1"},
                    {"team2.wizard.speed", "0"},
                    {"team2.wizard.mana", "0"},
                    {"team2.wizard.health", "1"}},
            .spawn_zones = {{Team::one, 300, 500, 1, 1}, {Team::two, 500, 500, 1, 1}}};
}

/// At the title screen, with that level chosen.
std::unique_ptr<Process> start_game(const Desktop& desktop, const Level& level) {
    const Path file = desktop.home().write("data/wizard-duel/levels/duck.level.json", to_json(level));
    return open_game(desktop, fmt::format(R"("level": "{}")", file.string()));
}

/// Clicks to the right until the game has told of that many rounds.
bool shoot_until(const Desktop& desktop, const Process& game, std::ptrdiff_t rounds) {
    return eventually([&] {
        desktop.click({1000, 360});
        desktop.xdotool({"sleep", "1"});
        return std::ranges::count(game.output(), '\n') == rounds;
    });
}

bool shows_main_button(const Desktop& desktop) {
    return desktop.count_pixels({{440, 400}, {840, 640}}, main_button_color) > 5000;
}

/// From the title screen, until the score shows.
bool start_fight(const Desktop& desktop) {
    desktop.click(menu::play);
    desktop.click(menu::fight);
    return eventually([&] {
        return !shows_main_button(desktop) && desktop.count_pixels({{550, 20}, {570, 40}}, color_of(Team::one)) > 50;
    });
}

TEST(Game, ClicksThatWaitThroughASlowFrameReachEachMenuInTurn) {
    const Desktop desktop;
    const auto game = start_game(desktop, sitting_duck());
    while_frozen(*game, [&] {
        desktop.click(menu::settings);
        desktop.click(menu::name);
        desktop.keys({"End", "s", "Return", "Escape"});
        desktop.click(menu::play);
        desktop.click(menu::fight);
    });
    EXPECT_TRUE(shoot_until(desktop, *game, 1));
    EXPECT_THAT(read_file(game_settings_file(desktop)), HasSubstr(R"("Wizards")"));
}

TEST(Game, GoesFromTheTitleThroughAMatchToTheSummaryAndItsReplay) {
    const Desktop desktop;
    const auto game = start_game(desktop, sitting_duck());
    ASSERT_TRUE(start_fight(desktop));
    ASSERT_TRUE(shoot_until(desktop, *game, 1)) << game->messages();
    EXPECT_EQ(game->output(), "Round 1: team 1 wins (1-0)\n");
    ASSERT_TRUE(eventually([&] { return shows_main_button(desktop); }));

    desktop.keys({"Return"});
    EXPECT_TRUE(eventually([&] { return !shows_main_button(desktop); }));
    desktop.xdotool({"sleep", "3"});
    ASSERT_TRUE(shoot_until(desktop, *game, 2));
    desktop.keys({"Escape"});
    desktop.click({640, 407});
    desktop.keys({"Escape"});
    ASSERT_TRUE(eventually([&] { return find_logo(desktop).has_value(); }));
    EXPECT_EQ(files_in(desktop.home() / "data/wizard-duel/replays", replay_ending).size(), 2U);

    desktop.click(menu::replays);
    desktop.click(menu::first_replay);
    desktop.keys({"space"});
    const auto stands_still = [&] {
        const std::string before = desktop.pixels(menu::middle);
        desktop.xdotool({"sleep", "0.5"});
        return desktop.pixels(menu::middle) == before;
    };
    EXPECT_TRUE(eventually(stands_still));
    const std::string paused = desktop.pixels(menu::middle);
    desktop.keys({"Right"});
    EXPECT_TRUE(eventually([&] { return desktop.pixels(menu::middle) != paused; }));
}

TEST(Game, PlaysASoloMatchOnOneThread) {
    const Desktop desktop;
    // Without these, the graphics and sound drivers would start threads of their own.
    const auto game = desktop.start(
        {"wizard-duel", "--autoplay", "--level", desktop.home().write("duck.level.json", to_json(sitting_duck()))},
        "Wizard Duel", {"LP_NUM_THREADS=0", "MESA_SHADER_CACHE_DISABLE=true", "ALSOFT_DRIVERS=none"});
    int threads = 0;
    ASSERT_TRUE(eventually(
        [&] {
            threads = std::max(threads, game->thread_count());
            return !game->output().empty();
        },
        60))
        << game->messages();
    EXPECT_EQ(game->output(), "Round 1: team 1 wins (1-0)\n");
    EXPECT_EQ(threads, 1);
}

TEST(Game, AReboundKeyIsKeptAndLosingTheFocusLetsGoOfIt) {
    const Desktop desktop;
    Level level = sitting_duck();
    level.spawn_zones[0].x = 900;
    level.spawn_zones[1].x = 1900;
    const auto game = start_game(desktop, level);
    desktop.click(menu::settings);
    desktop.click(menu::key_for_left);
    desktop.keys({"j", "Escape"});
    ASSERT_TRUE(
        eventually([&] { return read_file(game_settings_file(desktop)).find(R"("left": "j")") != std::string::npos; }));
    ASSERT_TRUE(start_fight(desktop));

    // The edge is five seconds' walk away.
    const auto focus = [&](const Words& search) {
        Words command{"search"};
        command.insert(command.end(), search.begin(), search.end());
        command.emplace_back("windowfocus");
        desktop.xdotool(command);
    };
    focus({"--name", "Wizard Duel"});
    desktop.xdotool({"keydown", "j", "sleep", "1"});
    const auto other = desktop.start({"wizard-editor"}, "Wizard Duel");
    focus({"--sync", "--onlyvisible", "--name", "editor"});
    desktop.xdotool({"keyup", "j", "sleep", "7"});
    EXPECT_EQ(game->output(), "");
    EXPECT_TRUE(eventually([&] {
        focus({"--name", "^Wizard Duel$"});
        desktop.xdotool({"keydown", "j", "sleep", "1", "keyup", "j"});
        return !game->output().empty();
    }));
    EXPECT_EQ(game->output(), "Round 1: team 2 wins (0-1)\n");
}

TEST(Game, DamagedSettingsAreSetAsideAndNoAudioDeviceIsNoFault) {
    const Desktop desktop("800x500");
    const std::string damaged = R"({"format": "wizard-duel-settings", "version": 1, "volum": 1})";
    desktop.home().write(game_settings_file(desktop), damaged);
    const auto game = desktop.start(
        {"wizard-duel", "--level", desktop.home().write("a.level.json", to_json(sitting_duck())), "--autoplay"},
        "Wizard Duel", {"ALSOFT_DRIVERS=wave"});
    EXPECT_TRUE(eventually([&] { return !game->output().empty(); }));
    EXPECT_THAT(game->messages(), HasSubstr("game.json:1: volum: unknown key; did you mean \"volume\"?"));
    EXPECT_EQ(read_file(game_settings_file(desktop).string() + ".damaged"), damaged);
}

TEST(Versions, SettingsOfVersionOneOpenWhole) {
    const Desktop desktop;
    const Path folder = game_settings_file(desktop).parent_path();
    for (const std::string name : {"game.json", "editor.json"})
        desktop.home().write(folder / name, read_file(case_file("versions/1." + name)));
    // Each writes what it has read again, the game only after a change. An option is no change.
    for (const Words& command : {Words{"wizard-editor"}, Words{"wizard-duel", "--bots", "easy:sniper"}}) {
        const auto program = desktop.start(command, "Wizard Duel");
        desktop.xdotool({"sleep", "2"});
        if (command[0] == "wizard-duel") {
            desktop.click(menu::settings);
            desktop.click(menu::name);
            desktop.keys({"End", "m", "Return"});
            leave_settings(desktop, "Adam");
        }
        program->signal(SIGTERM);
        EXPECT_EQ(program->wait(), 0);
    }
    for (const std::string name : {"game.json", "editor.json"}) {
        const std::string stored = read_file(case_file("versions/1." + name));
        const std::string expected = name == "game.json" ? replaced(stored, "Ada", "Adam") : stored;
        for (const std::string_view line : split(expected, '\n'))
            EXPECT_THAT(read_file(folder / name), HasSubstr(std::string(line)));
    }
}

std::vector<float> samples_of(const Path& wave) {
    const std::string bytes = read_file(wave);
    const std::size_t start = bytes.find("data") + 8;
    std::vector<std::int16_t> samples((bytes.size() - start) / 2);
    std::memcpy(samples.data(), bytes.data() + start, 2 * samples.size());
    return {samples.begin(), samples.end()};
}

/// How often one of the game's sounds is in a recording. Each that is found is taken out, so that it counts once.
int times_heard(const std::string& sound, std::vector<float> recording) {
    const std::vector<float> wanted = samples_of(data_folder() / "sounds" / (sound + ".wav"));
    const auto product = [](const float* a, const float* b) { return std::transform_reduce(a, a + 4000, b, 0.F); };
    const float own = product(wanted.data(), wanted.data());
    recording.resize(recording.size() + wanted.size());
    for (int times = 0;; ++times) {
        std::pair<float, std::size_t> loudest{};
        for (std::size_t at = 0; at + wanted.size() < recording.size(); ++at) {
            const float shared = product(wanted.data(), &recording[at]);
            if (shared > std::max(0.1F * own, loudest.first) &&
                square(shared) > 0.3F * own * product(&recording[at], &recording[at]))
                loudest = {shared, at};
        }
        if (loudest.first == 0) return times;
        for (std::size_t index = 0; index < wanted.size(); ++index)
            recording[loudest.second + index] -= loudest.first / own * wanted[index];
    }
}

TEST(Game, SoundComesBackAfterItsDeviceIsLost) {
    const Desktop desktop;
    // OpenAL takes a failed write for a device that was unplugged.
    const Path device = desktop.home() / "device.wav";
    std::filesystem::create_symlink("/dev/full", device);
    const Path setup =
        desktop.home().write("alsoft.conf", "[general]\nsample-type=int16\n[wave]\nfile=" + device.string());
    const auto game = open_game(desktop, "", {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + setup.string()});
    ASSERT_TRUE(eventually([&] { return game->messages().find("Error writing to file") != std::string::npos; }))
        << game->messages();
    std::filesystem::remove(device);
    EXPECT_TRUE(eventually([&] {
        return std::filesystem::exists(device) && std::filesystem::file_size(device) > 1000 &&
               std::ranges::max(samples_of(device)) > 100;
    }));
}

TEST(Game, ADeathSoundsExactlyOnce) {
    const Desktop desktop;
    const Path recording = desktop.home() / "heard.wav";
    const Path setup = desktop.home().write(
        "alsoft.conf",
        "[general]\nchannels=mono\nsample-type=int16\nfrequency=22050\n[wave]\nfile=" + recording.string());
    const auto game =
        desktop.start({"wizard-duel", "--level", desktop.home().write("a.level.json", to_json(sitting_duck()))},
                      "Wizard Duel", {"ALSOFT_DRIVERS=wave", "ALSOFT_CONF=" + setup.string()});
    ASSERT_TRUE(shoot_until(desktop, *game, 1));
    // Through the whole fade, and after.
    std::this_thread::sleep_for(std::chrono::seconds(4));
    game->signal(SIGTERM);
    ASSERT_EQ(game->wait(), 0);
    std::vector<float> heard = samples_of(recording);
    EXPECT_EQ(times_heard("death", heard), 1);

    // The count would tell of a second one that came a snapshot later.
    for (std::size_t at = heard.size(); at-- > 735;) heard[at] += heard[at - 735];
    EXPECT_EQ(times_heard("death", heard), 2);
}

} // namespace
} // namespace wd
