#include "tests/e2e/open_editor.hpp"
#include "tests/e2e/open_game.hpp"

#include <glm/common.hpp>
#include <gmock/gmock.h>

#include <map>

namespace wd {
namespace {

using testing::HasSubstr;

constexpr std::string_view quiet_lab = R"("live_win_rate": false)";

/// Resizes, maximises, fills a screen of 1600 by 900 and leaves it again, and calls `use` after each.
void in_every_shape(const Desktop& desktop, const std::function<void()>& use) {
    const auto check = [&](const char* shape) {
        SCOPED_TRACE(shape);
        use();
    };
    desktop.resize({1000, 600});
    check("resized");
    const Vec2 windowed = desktop.window().size();
    desktop.keys({"F11"});
    ASSERT_TRUE(eventually([&] { return desktop.window() == Rect{{0, 0}, {1600, 900}}; }));
    check("in full screen");
    desktop.keys({"F11"});
    ASSERT_TRUE(eventually([&] { return desktop.window().size() == windowed; }));
    check("after full screen");
    desktop.maximise();
    check("maximised");
}

/// The title's choices, from the top down, if they stand below a logo of the size that suits the window.
std::vector<Vec2> choices_shown(const Desktop& desktop, float interface_size) {
    const Rect window = desktop.window();
    const float scale = std::max(0.5F, interface_size * std::min(window.size().x / 1280, window.size().y / 720));
    const std::optional<Rect> logo = find_logo(desktop);
    constexpr float logo_width = 258;
    if (!logo || std::abs(logo->size().x / logo_width - scale) > 0.08F) return {};
    std::vector<Vec2> choices;
    float last_row = 0;
    // The motto lies between the two.
    const Rect below{{window.low.x, std::round(logo->high.y + 55 * scale)}, {logo->centre().x, window.high.y}};
    for (const Vec2 place : desktop.places_of(below, palette::text))
        if (place.y - std::exchange(last_row, place.y) > 8 * scale) choices.push_back(place + 6 * scale);
    return choices;
}

/// The same, once all seven have stood still for some frames, which the fight behind them counts.
std::vector<Vec2> title_choices(const Desktop& desktop, float interface_size = 1) {
    const Rect window = desktop.window();
    desktop.move(window.high - 2.F);
    std::vector<Vec2> choices;
    std::string backdrop;
    int still_frames = 0;
    eventually([&] {
        const std::string now = desktop.pixels({glm::floor(window.centre()), window.high});
        still_frames += std::exchange(backdrop, now) != now ? 1 : 0;
        const std::vector<Vec2> shown = choices_shown(desktop, interface_size);
        if (std::exchange(choices, shown) != shown) still_frames = 0;
        return choices.size() == 7 && still_frames >= 3;
    });
    return choices;
}

TEST(Window, TheGameIsUsedInEveryShape) {
    const Desktop desktop("1600x900", WindowManager::openbox);
    const auto game = open_game(desktop);
    in_every_shape(desktop, [&] {
        const std::vector<Vec2> choices = title_choices(desktop);
        ASSERT_EQ(choices.size(), 7U);
        desktop.click(choices[0]);
        EXPECT_TRUE(eventually([&] { return desktop.count_pixels(desktop.window(), main_button_color) > 5000; }));
        desktop.keys({"Escape"});
    });
    desktop.click(title_choices(desktop).at(6));
    EXPECT_EQ(game->wait(), 0);
}

TEST(Window, TheEditorIsUsedInEveryShapeAndAtEverySize) {
    const OpenEditor editor({}, quiet_lab, "1600x900", WindowManager::openbox);
    const Desktop& desktop = editor.desktop;
    std::size_t trees = 0;
    const auto plant = [&] {
        editor.settle();
        const Rect window = desktop.window();
        EXPECT_GT(desktop.count_pixels({window.high - Vec2{100, 8}, window.high}, palette::panel), 400)
            << "no status bar";
        desktop.keys({"Home", "t"});
        desktop.click(window.low + window.size() * Vec2{0.36F + 0.03F * static_cast<float>(trees), 0.4F});
        EXPECT_EQ(editor.save().trees.size(), ++trees);
    };
    in_every_shape(desktop, plant);
    for (const char* const keys : {"ctrl+minus", "ctrl+equal", "ctrl+equal"}) {
        desktop.keys({keys});
        plant();
    }
}

/// Nothing else in a menu has such a tall stroke of that colour.
bool shows_scrollbar(const Desktop& desktop) {
    const Rect window = desktop.window();
    std::map<float, float> heights;
    for (const Vec2 place : desktop.places_of(window, {150, 118, 62}))
        if (++heights[place.x] > 0.35F * window.size().y) return true;
    return false;
}

class InterfaceSize : public testing::TestWithParam<float> {};

TEST_P(InterfaceSize, MenusFitTheWindow) {
    const Desktop desktop("1920x1200", WindowManager::openbox);
    const auto game = open_game(desktop, fmt::format(R"("scale": {})", GetParam()));
    for (const Vec2 size : {Vec2{960, 540}, Vec2{1278, 695}, Vec2{1700, 1100}}) {
        SCOPED_TRACE(size.x);
        desktop.resize(size);
        constexpr std::array<std::size_t, 3> play_replays_and_settings{0, 3, 5};
        for (const std::size_t choice : play_replays_and_settings) {
            const std::vector<Vec2> choices = title_choices(desktop, GetParam());
            ASSERT_EQ(choices.size(), 7U);
            EXPECT_FALSE(shows_scrollbar(desktop));
            desktop.click(choices[choice]);
            // A panel has a diamond in the middle of its upper and lower edges.
            const Rect window = desktop.window();
            const Rect middle{{window.centre().x - 1, window.low.y}, {window.centre().x + 1, window.high.y}};
            EXPECT_TRUE(eventually([&] {
                const std::optional<Rect> diamonds = desktop.find(middle, palette::accent);
                return diamonds && distance(diamonds->centre(), window.centre()) < 3;
            })) << choice;
            EXPECT_FALSE(shows_scrollbar(desktop)) << choice;
            desktop.keys({"Escape"});
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Window, InterfaceSize, testing::Values(0.6F, 1.F, 1.3F));

TEST(Window, TheGameFillsASixKScreen) {
    const Desktop desktop("6016x3384", WindowManager::openbox);
    const auto game = open_game(desktop, R"("full_screen": true, "scale": 1.3)");
    EXPECT_TRUE(eventually([&] { return find_logo(desktop).value_or(Rect{}).size().x > 1500; }, 90))
        << game->messages();
    game->signal(SIGTERM);
    EXPECT_EQ(game->wait(), 0) << game->messages();
}

TEST(Window, OpensTwiceAsLargeOnADenseScreenAndStaysSo) {
    const Desktop desktop("2880x1800");
    desktop.set_dpi(192);
    const auto size_of = [&](const char* name) {
        const auto program = desktop.start({name}, "Wizard Duel");
        if (name == std::string_view("wizard-editor"))
            eventually([&] { return desktop.title().starts_with("crossing"); });
        const Vec2 size = desktop.window().size();
        program->signal(SIGTERM);
        program->wait();
        return size;
    };
    EXPECT_EQ(size_of("wizard-duel"), (Vec2{2560, 1440}));
    desktop.home().write(
        "config/wizard-duel/editor.json",
        R"({"format": "wizard-duel-editor-settings", "version": 1, "window_width": 1000, "window_height": 600})");
    for (int start = 0; start < 2; ++start) EXPECT_EQ(size_of("wizard-editor"), (Vec2{2000, 1200}));
}

TEST(Window, FullScreenTakesTheMonitorThatTheWindowIsOn) {
    const Desktop desktop("2560x720");
    const auto editor = desktop.start({"wizard-editor", "crossing"}, "crossing", {with_mock("two_monitors")});
    for (const auto& [x, said] : {std::pair{"1000", "right\n"}, {"300", "right\nleft\n"}}) {
        desktop.xdotool({"search", "--name", "Wizard Duel", "windowmove", "--sync", x, "0"});
        desktop.move(desktop.window().centre());
        desktop.keys({"F11"});
        const std::string_view expected = said;
        EXPECT_TRUE(eventually([&] { return editor->output() == expected; })) << editor->output();
    }
}

TEST(Window, AMatchGoesOnWhileWaylandHidesIt) {
    const Desktop desktop("800x500");
    const Level level{.set = {{"match.countdown", "0"}, {"match.round_limit", "2"}},
                      .spawn_zones = {{Team::one, 100, 100, 1, 1}, {Team::two, 1900, 1500, 1, 1}}};
    const auto game = desktop.start({"wizard-duel", "--level", desktop.home().write("a.level.json", to_json(level))},
                                    "Wizard Duel", {with_mock("hidden_wayland_window")});
    EXPECT_TRUE(eventually([&] { return game->output().starts_with("Round 1"); }));
}

TEST(Window, AnIdleEditorShowsAQuestionAtOnce) {
    const OpenEditor editor(Level{}, quiet_lab);
    editor.desktop.keys({"t"});
    editor.click({500, 500});
    ASSERT_TRUE(editor.shows_unsaved());
    const auto shows_button = [&] {
        return editor.desktop.count_pixels({{380, 250}, {900, 460}}, palette::accent) > 1000;
    };
    ASSERT_FALSE(shows_button());
    write_file(editor.file, to_json(Level{.name = "Changed"}));
    EXPECT_TRUE(eventually(shows_button));
}

TEST(Window, InputThatWaitsThroughASlowFrameReachesEachDialogInTurn) {
    const OpenEditor editor(Level{}, quiet_lab);
    const Path other = editor.desktop.home().write("next.level.json", to_json(Level{}));
    while_frozen(*editor.program, [&] {
        const Vec2 discard{500, 352};
        editor.desktop.keys({"t"});
        editor.desktop.click(discard);
        editor.desktop.keys({"ctrl+o"});
        editor.desktop.type(other);
        editor.desktop.keys({"Return"});
        editor.desktop.click(discard);
        editor.desktop.keys({"ctrl+p"});
        editor.desktop.type("quit");
        editor.desktop.keys({"Return"});
    });
    ASSERT_EQ(editor.program->wait(20), 0);
    EXPECT_THAT(read_file(editor.desktop.home() / "config/wizard-duel/editor.json"), HasSubstr("next.level.json"));
}

} // namespace
} // namespace wd
