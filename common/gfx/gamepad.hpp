#pragma once

#include "common/gfx/input_state.hpp"

namespace wd {

/// Teaches GLFW the pads in the user's `gamecontrollerdb.txt` and in `SDL_GAMECONTROLLERCONFIG`, which wins. What
/// cannot be read is reported on standard error.
void load_gamepad_mappings();

/// The first one that has a mapping.
InputState::Pad read_gamepad(const InputState::Pad& before);

} // namespace wd
