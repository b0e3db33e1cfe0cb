#include "tests/e2e/open_editor.hpp"
#include "tests/e2e/open_game.hpp"

#include <gmock/gmock.h>
#include <linux/input.h>
#include <sys/stat.h>

namespace wd {
namespace {

using testing::HasSubstr;

/// The keys of one layout, as xdotool names them. A number is a place on the keyboard.
struct KeyboardLayout {
    const char* test_name;
    const char* name;
    std::string a = "a";
    std::string z = "z";
    std::string p = "p";
    std::string comma = "comma";
    std::string period = "period";
    std::string larger = "equal";
};

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
void PrintTo(const KeyboardLayout& layout, std::ostream* out) { *out << layout.name; }

class Keyboard : public testing::TestWithParam<KeyboardLayout> {};

TEST_P(Keyboard, ATextFieldSelectsAllAndUndoes) {
    const Desktop desktop;
    const auto game = open_game(desktop);
    desktop.set_keyboard(GetParam().name);
    desktop.click(menu::settings);
    desktop.click(menu::name);
    desktop.keys({"ctrl+" + GetParam().a, "BackSpace"});
    desktop.type("123");
    desktop.keys({"BackSpace", "ctrl+" + GetParam().z, "End"});
    desktop.type("4");
    desktop.keys({"Return"});
    EXPECT_THAT(leave_settings(desktop, "4\""), HasSubstr(R"("name": "1234")"));
}

TEST_P(Keyboard, TheEditorsShortcutsGoByWhatTheKeySays) {
    const Level level{.spawn_zones = {{Team::one, 500, 500, 1, 1}, {Team::two, 900, 500, 1, 1}}};
    const OpenEditor editor(level, R"("live_win_rate": false)");
    editor.desktop.set_keyboard(GetParam().name);
    const auto after = [&](const Words& keys, const Rect& area) {
        editor.desktop.keys(keys);
        editor.settle();
        return editor.desktop.pixels(area);
    };
    const Rect menus{{0, 0}, {300, 20}};
    const std::string usual = after({}, menus);
    EXPECT_TRUE(after({"ctrl+minus"}, menus) != usual);
    EXPECT_TRUE(after({"ctrl+" + GetParam().larger}, menus) == usual);

    const std::string paused = after({GetParam().p, "space"}, screen::viewport);
    const std::string later = after(Words(10, GetParam().period), screen::viewport);
    EXPECT_TRUE(later != paused);
    EXPECT_TRUE(after(Words(10, GetParam().comma), screen::viewport) != later);
}

INSTANTIATE_TEST_SUITE_P(Layouts, Keyboard,
                         testing::Values(KeyboardLayout{"Azerty", "fr"},
                                         KeyboardLayout{.test_name = "Qwertz", .name = "de", .larger = "plus"},
                                         KeyboardLayout{"Dvorak", "us(dvorak)"},
                                         KeyboardLayout{"Cyrillic", "ru", "38", "52", "33", "59", "60"}),
                         [](const auto& row) { return row.param.test_name; });

TEST(Bindings, ASideButtonAndTheWheelAreBound) {
    const Desktop desktop;
    const auto game = open_game(desktop);
    desktop.click(menu::settings);
    while_frozen(*game, [&] {
        for (const auto& [row, x_button] : {std::pair{menu::key_for_up, 8}, {menu::key_for_left, 5}}) {
            desktop.click(row);
            desktop.xdotool({"click", std::to_string(x_button)});
        }
    });
    const std::string saved = leave_settings(desktop, "keys");
    EXPECT_THAT(saved, HasSubstr(R"("up": "back-button")"));
    EXPECT_THAT(saved, HasSubstr(R"("left": "wheel-down")"));
}

TEST(Bindings, AStrayClickBindsNothingAndASwapIsShown) {
    const Desktop desktop;
    const auto game = open_game(desktop);
    desktop.click(menu::settings);
    desktop.click(menu::key_for_up);
    desktop.click({60, 360});
    desktop.click(menu::key_for_left);
    desktop.keys({"d"});
    EXPECT_TRUE(eventually([&] { return desktop.count_pixels({{170, 520}, {700, 590}}, palette::danger) > 20; }));
    const std::string saved = leave_settings(desktop, "keys");
    EXPECT_THAT(saved, HasSubstr(R"("left": "d")"));
    EXPECT_THAT(saved, HasSubstr(R"("right": "a")"));
    EXPECT_THAT(saved, testing::Not(HasSubstr(R"("up": "left-button")")));
}

/// Goes down the title's menu with the D-pad of the mock, and presses A on its last line, which is Quit.
std::optional<int> quit_with_gamepad(const Desktop& desktop, const Words& environment) {
    const Path device = desktop.home() / "pad/event0";
    make_folder(device.parent_path());
    ::mkfifo(device.c_str(), 0600);
    Words with_pad = environment;
    with_pad.push_back(with_mock("gamepad"));
    const auto game = open_game(desktop, "", with_pad);
    const auto press = [&](int button) {
        for (const int down : {1, 0}) {
            const input_event event{
                .type = EV_KEY, .code = static_cast<std::uint16_t>(BTN_GAMEPAD + button), .value = down};
            append_to_file(device, {reinterpret_cast<const char*>(&event), sizeof(event)});
        }
    };
    for (int line = 0; line < 8; ++line) press(14);
    press(2);
    return game->wait(20);
}

constexpr std::string_view pad_mapping = "03000000111100002222000001000000,Mock,a:b2,b:b1,dpup:b13,dpdown:b14,dpleft:"
                                         "b11,dpright:b12,leftx:a0,lefty:a1,platform:Linux,";

TEST(Gamepad, OneThatAFileMapsMovesThroughMenus) {
    const Desktop desktop("1280x720", WindowManager::openbox);
    desktop.home().write("config/wizard-duel/gamecontrollerdb.txt", fmt::format("# Mine\n{}\n", pad_mapping));
    EXPECT_EQ(quit_with_gamepad(desktop, {}), 0);
}

TEST(Gamepad, OneThatTheEnvironmentMapsMovesThroughMenus) {
    const Desktop desktop("1280x720", WindowManager::openbox);
    EXPECT_EQ(quit_with_gamepad(desktop, {fmt::format("SDL_GAMECONTROLLERCONFIG={}", pad_mapping)}), 0);
}

TEST(Gamepad, ABadMappingIsReported) {
    const Desktop desktop;
    const auto game = open_game(desktop, "", {"SDL_GAMECONTROLLERCONFIG=0123,Short"});
    EXPECT_THAT(game->messages(), HasSubstr("SDL_GAMECONTROLLERCONFIG: a line is not a gamepad mapping"));
}

} // namespace
} // namespace wd
