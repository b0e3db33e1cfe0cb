#pragma once

#include "game/client/menu.hpp"

namespace wd {

/// Opens the window and runs until it is closed. It starts with the menu, or else with a match played that way.
void run_game(Choices choices, std::optional<Way> way);

} // namespace wd
