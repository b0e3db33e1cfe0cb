#pragma once

#include "common/play/replay_screen.hpp"
#include "game/client/backdrop.hpp"
#include "game/client/launch.hpp"
#include "game/client/screens.hpp"
#include "game/client/tutorial.hpp"

namespace wd {

struct GameOptions {
    Preferences preferences; ///< With what the command line has changed for this run.
    Launch launch;
    bool skips_menu = false; ///< It starts the launch at once.
    std::string replay;
};

/// The window, the menus, and the match or replay that is running. The caller owns the main loop.
class Game {
public:
    /// Opens the window.
    explicit Game(GameOptions options);

    /// Reads input, steps and draws, without sleeping. Returns false once the player has quit.
    /// Throws an Error if a match that the command line asked for fails.
    bool frame();
    /// Writes what has changed since the last call. Call it before exiting.
    void save_preferences();

    Window& window() { return window_; }

private:
    void apply_preferences();
    void update_screen();
    void open_dropped(const std::string& file);
    void update_menu(bool escapes);
    void update_match(bool escapes);
    void draw_pause();
    void leave(std::string reason);

    Preferences preferences_;
    Preferences as_saved_;
    Window window_;
    Renderer renderer_{window_};
    AudioDevice audio_;
    Frontend frontend_{window_, renderer_, audio_, preferences_};
    Backdrop backdrop_{frontend_};
    Menus menus_{frontend_};
    std::unique_ptr<MatchScreen> match_;
    std::optional<ReplayScreen> replay_;
    std::optional<Tutorial> tutorial_;
    std::size_t menus_under_match_ = 1; ///< The menu stack's size when the match began.
    bool paused_ = false;
    bool errors_are_fatal_ = false;
};

} // namespace wd
