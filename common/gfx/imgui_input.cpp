#include "common/gfx/imgui_input.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>

namespace wd {
namespace {

/// A key press has those that the system says, so that a Caps Lock that is set to be Ctrl counts.
int held_modifiers(const InputState& state) {
    if (!state.presses.empty() && state.presses.back().key < GLFW_KEY_LEFT_SHIFT) return state.presses.back().modifiers;
    return (state.control() ? GLFW_MOD_CONTROL : 0) | (state.shift() ? GLFW_MOD_SHIFT : 0) |
           (state.alt() ? GLFW_MOD_ALT : 0);
}

/// A, B, left, right, up and down. The left stick is a second D-pad.
std::array<bool, 6> menu_buttons(const InputState::Pad& pad) {
    constexpr float tilt = 0.6F;
    return {pad.held[GLFW_GAMEPAD_BUTTON_A],
            pad.held[GLFW_GAMEPAD_BUTTON_B],
            pad.held[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] || pad.left_stick.x < -tilt,
            pad.held[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] || pad.left_stick.x > tilt,
            pad.held[GLFW_GAMEPAD_BUTTON_DPAD_UP] || pad.left_stick.y < -tilt,
            pad.held[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] || pad.left_stick.y > tilt};
}

} // namespace

void start_imgui_input(const InputState& state, bool navigates) {
    ImGuiIO& io = ImGui::GetIO();
    // So that the back end leaves the pad alone: it takes whichever joystick is first, and 1.86 knows no mappings.
    io.ConfigFlags = 0;
    ImGui_ImplGlfw_NewFrame();
    io.ConfigFlags = navigates ? ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad : 0;
    io.BackendFlags |= ImGuiBackendFlags_HasGamepad;

    const int modifiers = held_modifiers(state);
    const auto pad = menu_buttons(navigates ? state.pad : InputState::Pad{});
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = {state.mouse.x, state.mouse.y};
    for (std::size_t button = 0; button < state.buttons.size(); ++button)
        io.MouseDown[button] = state.buttons[button].down;
    io.KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
    io.KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
    io.KeyAlt = (modifiers & GLFW_MOD_ALT) != 0;
    constexpr std::array inputs{ImGuiNavInput_Activate,  ImGuiNavInput_Cancel, ImGuiNavInput_DpadLeft,
                                ImGuiNavInput_DpadRight, ImGuiNavInput_DpadUp, ImGuiNavInput_DpadDown};
    for (std::size_t index = 0; index < pad.size(); ++index) io.NavInputs[inputs[index]] = pad[index] ? 1 : 0;
#else
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(state.mouse.x, state.mouse.y);
    for (int button = 0; button < std::ssize(state.buttons); ++button)
        io.AddMouseButtonEvent(button, state.buttons[button].down);
    io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
    constexpr std::array keys{ImGuiKey_GamepadFaceDown,  ImGuiKey_GamepadFaceRight, ImGuiKey_GamepadDpadLeft,
                              ImGuiKey_GamepadDpadRight, ImGuiKey_GamepadDpadUp,    ImGuiKey_GamepadDpadDown};
    for (std::size_t index = 0; index < pad.size(); ++index) io.AddKeyEvent(keys[index], pad[index]);
#endif
}

void send_key_to_imgui(GLFWwindow* window, const KeyPress& press, int action) {
    // Later back ends look the label up themselves.
    ImGui_ImplGlfw_KeyCallback(window, IMGUI_VERSION_NUM < 18700 ? press.label : press.key, 0, action, press.modifiers);
}

} // namespace wd
