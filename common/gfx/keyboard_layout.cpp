#include "common/gfx/keyboard_layout.hpp"

#include "common/gfx/input_state.hpp"

namespace wd {
namespace {

int ascii_on(int key) {
    const char* const name = glfwGetKeyName(key, 0);
    if (name == nullptr || name[1] != '\0') return GLFW_KEY_UNKNOWN;
    return name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : name[0];
}

} // namespace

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
