#pragma once

#include "game/client/launch.hpp"

namespace wd {

struct Start {
    Preferences preferences; ///< With what the command line has changed for this run.
    Launch launch;
    bool at_once = false; ///< It goes straight to the launch, and not to the title.
    std::string replay;
};

/// Opens the window and runs until it is closed.
void run_game(Start start);

} // namespace wd
