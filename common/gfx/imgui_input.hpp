#pragma once

#include "common/gfx/input_state.hpp"

namespace wd {

/// Starts the frame of ImGui's GLFW back end. That reads the devices as they are now, while our events may be some
/// frames behind, so it is then overruled with `state`. With `navigates`, the arrow keys and the pad move through
/// menus.
void start_imgui_input(const InputState& state, bool navigates);

/// ImGui's shortcuts, such as Ctrl+A, go by the key's label.
void send_key_to_imgui(GLFWwindow* window, const KeyPress& press, int action);

} // namespace wd
