#pragma once

#include "common/content/storage.hpp"
#include "common/play/match_screen.hpp"

namespace wd {

enum class Way : std::uint8_t { solo, host, join };

/// What the player wants to play, from the command line or from the menu.
struct Choices {
    std::string level{default_level};
    std::string address;
    std::string bind;
    int port = default_port;
    BotKind bots;
    PlayerOptions player;
};

/// The first screen, over a fight of two bots on the chosen level.
class Menu {
public:
    Menu();

    /// Returns what to start, once the player has chosen.
    std::optional<Way> frame(Window& window, Renderer& renderer, Choices& choices);

    std::string message; ///< Why the last match ended or did not start.

private:
    void draw_backdrop(Window& window, Renderer& renderer, const std::string& level);
    void choose_level(Choices& choices) const;

    std::vector<Path> levels_;
    std::string backdrop_level_;
    std::optional<Fight> backdrop_;
    Effects effects_;
    View view_;
    float tick_share_ = 0;
    Vec2 focus_{};
};

} // namespace wd
