#pragma once

#include "common/core/geometry.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <string>
#include <vector>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace wd {

enum class Button : std::uint8_t { left, right, middle, back, forward };

/// A GLFW key, with the GLFW bits of the modifiers that were held.
struct KeyPress {
    int key = 0;
    int modifiers = 0;
    bool repeated = false;
    int label = 0; ///< The key in the current layout. Shortcuts go by this, and WASD by physical position.
};

/// The keyboard and the mouse as one frame sees them.
struct InputState {
    struct ButtonState {
        bool down = false;
        bool pressed = false;
        bool released = false;
    };

    /// The first gamepad, by GLFW's numbers for its buttons.
    struct Pad {
        Vec2 left_stick{};
        Vec2 right_stick{};
        bool left_trigger = false;
        bool right_trigger = false;
        std::bitset<GLFW_GAMEPAD_BUTTON_LAST + 1> held;
        std::bitset<GLFW_GAMEPAD_BUTTON_LAST + 1> pressed;
    };

    Pad pad;
    Vec2 mouse{-1, -1};
    float wheel = 0;
    std::array<ButtonState, 5> buttons;
    std::bitset<GLFW_KEY_LAST + 1> keys;
    std::vector<KeyPress> presses;
    std::vector<std::string> dropped_files;
    bool close_requested = false;

    const ButtonState& operator[](Button button) const { return buttons[static_cast<std::size_t>(button)]; }
    bool held(int key) const { return keys[key]; }
    bool shift() const { return held(GLFW_KEY_LEFT_SHIFT) || held(GLFW_KEY_RIGHT_SHIFT); }
    bool control() const { return held(GLFW_KEY_LEFT_CONTROL) || held(GLFW_KEY_RIGHT_CONTROL); }
    bool alt() const { return held(GLFW_KEY_LEFT_ALT) || held(GLFW_KEY_RIGHT_ALT); }

    bool pressed(int key) const {
        return std::ranges::any_of(presses, [&](const KeyPress& press) { return press.key == key && !press.repeated; });
    }

    /// The same, for the key that has that letter on it, wherever it is.
    bool pressed_label(int label) const {
        return std::ranges::any_of(presses,
                                   [&](const KeyPress& press) { return press.label == label && !press.repeated; });
    }

    /// The key or button that presses a menu's default button.
    bool confirms() const { return pressed(GLFW_KEY_ENTER) || pad.pressed[GLFW_GAMEPAD_BUTTON_A]; }
};

} // namespace wd
