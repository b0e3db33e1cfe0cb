#pragma once

#include "common/content/palette.hpp"
#include "common/core/error.hpp"
#include "tests/support/desktop.hpp"

#include <csignal>

namespace wd {

inline constexpr Color logo_color{255, 214, 128};
inline constexpr Color main_button_color{226, 172, 74};

/// Where things are in the game's window at 1280 by 720.
namespace menu {
inline constexpr Vec2 play{100, 345};
inline constexpr Vec2 replays{100, 489};
inline constexpr Vec2 settings{100, 585};
inline constexpr Vec2 fight{510, 613};
inline constexpr Vec2 first_replay{640, 320};
inline constexpr Vec2 name{480, 186};
inline constexpr Vec2 key_for_up{700, 186};
inline constexpr Vec2 key_for_left{950, 186};
inline constexpr Rect middle{{460, 300}, {820, 420}};
} // namespace menu

inline Path game_settings_file(const Desktop& desktop) { return desktop.home() / "config/wizard-duel/game.json"; }

/// Of the title screen's logo, once it is drawn.
inline std::optional<Rect> find_logo(const Desktop& desktop) {
    const Rect window = desktop.window();
    const Rect corner{window.low, window.low + window.size() * Vec2{0.4F, 0.6F}};
    return desktop.count_pixels(corner, logo_color) > 300 ? desktop.find(corner, logo_color) : std::nullopt;
}

/// At the title screen, with the tutorial seen. `settings` are more members of their JSON.
inline std::unique_ptr<Process> open_game(const Desktop& desktop, std::string_view settings = "",
                                          const Words& environment = {}) {
    desktop.home().write(
        game_settings_file(desktop),
        fmt::format(R"({{"format": "wizard-duel-settings", "version": 1, "tutored": true, {}}})", settings));
    auto game = desktop.start({"wizard-duel"}, "Wizard Duel", environment);
    if (!eventually([&] { return find_logo(desktop).has_value(); }, 60)) fail("no title screen: {}", game->messages());
    return game;
}

/// Leaves the settings screen, and returns the file that is then written, once it holds `awaited`.
inline std::string leave_settings(const Desktop& desktop, std::string_view awaited) {
    desktop.keys({"Escape"});
    eventually([&] { return read_file(game_settings_file(desktop)).find(awaited) != std::string::npos; });
    return read_file(game_settings_file(desktop));
}

/// The program finds all of that input waiting, as it does after one very slow frame.
inline void while_frozen(const Process& program, const std::function<void()>& act) {
    program.signal(SIGSTOP);
    act();
    program.signal(SIGCONT);
}

} // namespace wd
