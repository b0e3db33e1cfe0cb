#include "common/gfx/input_devices.hpp"

#include "common/core/error.hpp"
#include "common/core/platform.hpp"

#include <cstdlib>

namespace wd {
namespace {

void add_mappings(const std::string& lines, const std::string& source) {
    // GLFW skips a bad line, and tells of it only as its last error.
    glfwGetError(nullptr);
    glfwUpdateGamepadMappings(lines.c_str());
    if (glfwGetError(nullptr) != GLFW_NO_ERROR)
        fmt::print(stderr, "{}: a line is not a gamepad mapping in SDL's format, and is skipped\n", source);
}

int ascii_on(int key) {
    const char* const name = glfwGetKeyName(key, 0);
    if (name == nullptr || name[1] != '\0') return GLFW_KEY_UNKNOWN;
    return name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : name[0];
}

} // namespace

void load_gamepad_mappings() {
    const Path file = user_config_folder() / "gamecontrollerdb.txt";
    try {
        if (std::error_code unreadable; std::filesystem::exists(file, unreadable))
            add_mappings(read_file(file), file.string());
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
    }
    constexpr const char* variable = "SDL_GAMECONTROLLERCONFIG";
    if (const char* const lines = std::getenv(variable)) add_mappings(lines, variable);
}

InputState::Pad read_gamepad(const InputState::Pad& before) {
    GLFWgamepadstate state{};
    int id = GLFW_JOYSTICK_1;
    while (id <= GLFW_JOYSTICK_LAST && glfwGetGamepadState(id, &state) == GLFW_FALSE) ++id;
    if (id > GLFW_JOYSTICK_LAST) return {};
    const auto stick = [&](int x, int y) {
        constexpr float dead_zone = 0.2F;
        const Vec2 tilt = limited({state.axes[x], state.axes[y]}, 1);
        return unit(tilt) * (std::max(0.F, length(tilt) - dead_zone) / (1 - dead_zone));
    };
    InputState::Pad pad{stick(GLFW_GAMEPAD_AXIS_LEFT_X, GLFW_GAMEPAD_AXIS_LEFT_Y),
                        stick(GLFW_GAMEPAD_AXIS_RIGHT_X, GLFW_GAMEPAD_AXIS_RIGHT_Y),
                        state.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0,
                        state.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0};
    for (std::size_t button = 0; button < pad.held.size(); ++button)
        pad.held[button] = state.buttons[button] == GLFW_PRESS;
    pad.pressed = pad.held & ~before.held;
    return pad;
}

int key_label(int key) {
    if (key == GLFW_KEY_KP_ADD) return '+';
    if (key == GLFW_KEY_KP_SUBTRACT) return '-';
    if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_WORLD_2) return key;
    const int printed = ascii_on(key);
    if (ascii_on(GLFW_KEY_A) != GLFW_KEY_UNKNOWN) return printed;
    // Keyboards for other alphabets, such as Cyrillic, have the US characters printed on them too.
    return printed == GLFW_KEY_UNKNOWN || (key >= GLFW_KEY_A && key <= GLFW_KEY_Z) ? key : printed;
}

} // namespace wd
