#include "common/gfx/event_queue.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <span>

namespace wd {
namespace {

int label_of(int key) {
    const char* const name =
        key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_GRAVE_ACCENT ? glfwGetKeyName(key, 0) : nullptr;
    return name != nullptr && name[0] >= 'a' && name[0] <= 'z' ? GLFW_KEY_A + name[0] - 'a' : key;
}

} // namespace

void EventQueue::push(GLFWwindow* window, Entry entry) {
    static_cast<EventQueue*>(glfwGetWindowUserPointer(window))->events_.push_back(std::move(entry));
}

EventQueue::EventQueue(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) { push(from, {.at = {x, y}}); });
    glfwSetScrollCallback(
        window, [](GLFWwindow* from, double x, double y) { push(from, {.kind = Kind::wheel, .at = {x, y}}); });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int modifiers) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) push(from, {Kind::button, button, 0, action, modifiers});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int modifiers) {
        if (key != GLFW_KEY_UNKNOWN) push(from, {Kind::key, key, scancode, action, modifiers});
    });
    glfwSetCharCallback(
        window, [](GLFWwindow* from, unsigned letter) { push(from, {Kind::character, static_cast<int>(letter)}); });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** files) {
        for (const char* const file : std::span(files, count)) push(from, {.kind = Kind::drop, .file = file});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { push(from, {Kind::close}); });

    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { push(from, {Kind::redraw}); });
    glfwSetWindowSizeCallback(window, [](GLFWwindow* from, int, int) { push(from, {Kind::redraw}); });

    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    push(window, {.at = {x, y}});
}

bool EventQueue::deal(InputState& state) {
    state.wheel = 0;
    state.presses.clear();
    state.dropped_files.clear();
    state.close_requested = false;
    for (InputState::ButtonState& button : state.buttons) button.pressed = button.released = false;

    const bool any = !events_.empty();
    bool pressed = false;
    bool released = false;
    bool clicked = false;
    bool moved = false;
    for (; !events_.empty(); events_.pop_front()) {
        const Entry& entry = events_.front();
        if (entry.kind == Kind::move && (clicked || pressed)) break;
        // Some of ImGui's items, such as tabs, take a click only if the mouse was over them a frame before.
        if (entry.kind == Kind::button && entry.action == GLFW_PRESS && moved) break;
        moved = moved || entry.kind == Kind::move;
        if ((entry.kind == Kind::button || entry.kind == Kind::key) && entry.action != GLFW_REPEAT) {
            if (pressed || clicked || (released && entry.action == GLFW_PRESS)) break;
            (entry.action == GLFW_PRESS ? pressed : released) = true;
            clicked = entry.kind == Kind::button;
        }
        apply(entry, state);
    }
    return any;
}

void EventQueue::apply(const Entry& entry, InputState& state) {
    switch (entry.kind) {
    case Kind::move: state.mouse = entry.at;
#if IMGUI_VERSION_NUM >= 18700
        ImGui_ImplGlfw_CursorPosCallback(window_, entry.at.x, entry.at.y);
#endif
        break;
    case Kind::wheel:
        state.wheel += entry.at.y;
        ImGui_ImplGlfw_ScrollCallback(window_, entry.at.x, entry.at.y);
        break;
    case Kind::button: {
        InputState::ButtonState& button = state.buttons[entry.code];
        button.down = button.pressed = entry.action == GLFW_PRESS;
        button.released = !button.down;
        ImGui_ImplGlfw_MouseButtonCallback(window_, entry.code, entry.action, entry.modifiers);
        break;
    }
    case Kind::key:
        state.keys[entry.code] = entry.action != GLFW_RELEASE;
        if (entry.action != GLFW_RELEASE)
            state.presses.push_back({entry.code, entry.modifiers, entry.action == GLFW_REPEAT, label_of(entry.code)});
        ImGui_ImplGlfw_KeyCallback(window_, entry.code, entry.scancode, entry.action, entry.modifiers);
        break;
    case Kind::character: ImGui_ImplGlfw_CharCallback(window_, entry.code); break;
    case Kind::drop: state.dropped_files.push_back(entry.file); break;
    case Kind::close: state.close_requested = true; break;
    case Kind::redraw: break;
    }
}

void EventQueue::show_mouse_to_imgui([[maybe_unused]] const InputState& state) {
#if IMGUI_VERSION_NUM < 18700
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {state.mouse.x, state.mouse.y};
    for (std::size_t button = 0; button < state.buttons.size(); ++button)
        io.MouseDown[button] = state.buttons[button].down;
#endif
}

} // namespace wd
