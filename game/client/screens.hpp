#pragma once

#include "common/play/panel.hpp"
#include "game/client/launch.hpp"

#include <functional>

namespace wd {

struct Menus;

/// Draws one frame of a menu.
using Screen = std::function<void(Menus&)>;

/// What the menus share, and what they ask the game to do.
struct Menus {
    Frontend frontend;
    Launch launch; ///< Filled in as the player goes through the menus.
    std::vector<Screen> stack;
    std::string message; ///< The last error, to show.

    // Requests, for the end of the frame.
    std::function<void()> before_backdrop; ///< Runs at the start of the next frame, before anything is drawn.
    Screen to_open;
    bool to_go_back = false;
    bool to_launch = false;
    std::optional<Path> to_replay;
    bool to_quit = false;

    /// Ends a panel with the message and a button that leads back.
    void offer_back(Panel& panel, float share = 1) {
        to_go_back |= panel.button("Back", share);
        if (!message.empty()) wrapped_text(message, palette::danger);
    }
};

// Each has a file of its own.
Screen title_screen();
/// It adapts to `Menus::launch.mode`.
Screen level_screen();
Screen join_screen();
Screen replays_screen();
Screen settings_screen();

} // namespace wd
