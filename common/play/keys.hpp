#pragma once

#include "common/gfx/input_state.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace wd {

/// A key by its place on a US keyboard, or a mouse button. Its value is a place in `words_of`.
enum class Key : std::uint8_t {};

constexpr std::array<std::string_view, 63> words_of(Key /*unused*/) {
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
            "middle-button"};
}

consteval Key key_named(std::string_view name) {
    std::uint8_t index = 0;
    while (words_of(Key{}).at(index) != name) ++index;
    return Key{index};
}

bool is_held(const InputState& state, Key key);
bool is_pressed(const InputState& state, Key key);

/// As this keyboard has it printed.
std::string label_of(Key key);

} // namespace wd
