#pragma once

#include "common/gfx/input_state.hpp"

namespace wd {

/// A GLFW key's label in the current layout: its ASCII character, in upper case, which is also how GLFW numbers the
/// keys of a US keyboard. It is GLFW_KEY_UNKNOWN for any other character. Keys with no character keep their number.
int key_label(int key);

/// Loads the mappings in the user's `gamecontrollerdb.txt` and in `SDL_GAMECONTROLLERCONFIG`, which wins. What
/// cannot be parsed is reported on standard error.
void load_gamepad_mappings();

/// Reads the first gamepad that has a mapping.
InputState::Pad read_gamepad(const InputState::Pad& before);

} // namespace wd
