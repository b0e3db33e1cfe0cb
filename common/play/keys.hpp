#pragma once

#include "common/gfx/input_state.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace wd {

/// A key by its place on a US keyboard, a mouse button or a turn of the wheel. Its value indexes `words_of`.
enum class Key : std::uint8_t {};

constexpr std::array<std::string_view, 67> words_of(Key /*unused*/) {
    return {"a",
            "b",
            "c",
            "d",
            "e",
            "f",
            "g",
            "h",
            "i",
            "j",
            "k",
            "l",
            "m",
            "n",
            "o",
            "p",
            "q",
            "r",
            "s",
            "t",
            "u",
            "v",
            "w",
            "x",
            "y",
            "z",
            "0",
            "1",
            "2",
            "3",
            "4",
            "5",
            "6",
            "7",
            "8",
            "9",
            "space",
            "tab",
            "shift",
            "ctrl",
            "alt",
            "right-shift",
            "right-ctrl",
            "caps-lock",
            "right",
            "left",
            "down",
            "up",
            "`",
            "-",
            "=",
            "[",
            "]",
            "\\",
            ";",
            "'",
            ",",
            ".",
            "/",
            "backspace",
            "left-button",
            "right-button",
            "middle-button",
            "back-button",
            "forward-button",
            "wheel-up",
            "wheel-down"};
}

consteval Key key_named(std::string_view name) {
    std::uint8_t index = 0;
    while (words_of(Key{}).at(index) != name) ++index;
    return Key{index};
}

/// How many notches the wheel has turned that way, in this frame. It is 0 for any other key.
float notches_of(const InputState& state, Key key);

/// The wheel counts as held only for the frame in which it turns.
bool is_held(const InputState& state, Key key);
bool is_pressed(const InputState& state, Key key);

/// Its name in the current keyboard layout.
std::string label_of(Key key);

} // namespace wd
