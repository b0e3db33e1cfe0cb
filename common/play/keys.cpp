#include "common/play/keys.hpp"

#include "common/content/field_ref.hpp"
#include "common/gfx/input_devices.hpp"

namespace wd {
namespace {

constexpr int first_button = static_cast<int>(key_named("left-button"));
constexpr Key wheel_up = key_named("wheel-up");

int code_of(Key key) {
    constexpr std::array others{
        GLFW_KEY_SPACE,         GLFW_KEY_TAB,         GLFW_KEY_LEFT_SHIFT,    GLFW_KEY_LEFT_CONTROL,
        GLFW_KEY_LEFT_ALT,      GLFW_KEY_RIGHT_SHIFT, GLFW_KEY_RIGHT_CONTROL, GLFW_KEY_CAPS_LOCK,
        GLFW_KEY_RIGHT,         GLFW_KEY_LEFT,        GLFW_KEY_DOWN,          GLFW_KEY_UP,
        GLFW_KEY_GRAVE_ACCENT,  GLFW_KEY_MINUS,       GLFW_KEY_EQUAL,         GLFW_KEY_LEFT_BRACKET,
        GLFW_KEY_RIGHT_BRACKET, GLFW_KEY_BACKSLASH,   GLFW_KEY_SEMICOLON,     GLFW_KEY_APOSTROPHE,
        GLFW_KEY_COMMA,         GLFW_KEY_PERIOD,      GLFW_KEY_SLASH,         GLFW_KEY_BACKSPACE};
    constexpr int first_digit = static_cast<int>(key_named("0"));
    constexpr int first_other = static_cast<int>(key_named("space"));
    static_assert(first_other + std::ssize(others) == first_button);
    const int index = static_cast<int>(key);
    if (index < first_digit) return GLFW_KEY_A + index;
    return index < first_other ? GLFW_KEY_0 + index - first_digit : others[index - first_other];
}

} // namespace

float notches_of(const InputState& state, Key key) {
    return key < wheel_up ? 0 : std::max(0.F, key == wheel_up ? state.wheel : -state.wheel);
}

bool is_held(const InputState& state, Key key) {
    if (key >= wheel_up) return notches_of(state, key) > 0;
    const int button = static_cast<int>(key) - first_button;
    return button >= 0 ? state.buttons[button].down : state.held(code_of(key));
}

bool is_pressed(const InputState& state, Key key) {
    if (key >= wheel_up) return is_held(state, key);
    const int button = static_cast<int>(key) - first_button;
    return button >= 0 ? state.buttons[button].pressed : state.pressed(code_of(key));
}

std::string label_of(Key key) {
    // AZERTY has its digits above other marks, but they are still what players call those keys.
    const bool is_named = key >= key_named("left-button") || (key >= key_named("0") && key < key_named("`"));
    const int ascii = is_named ? GLFW_KEY_UNKNOWN : key_label(code_of(key));
    const char* const printed = is_named ? nullptr : glfwGetKeyName(code_of(key), 0);
    if (printed != nullptr && ascii != GLFW_KEY_UNKNOWN) return {static_cast<char>(ascii)};
    std::string label(printed != nullptr ? printed : word_for(key));
    if (label[0] >= 'a' && label[0] <= 'z') label[0] = static_cast<char>(label[0] - 'a' + 'A');
    if (label.size() > 1) std::ranges::replace(label, '-', ' ');
    return label;
}

} // namespace wd
