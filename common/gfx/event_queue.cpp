#include "common/gfx/event_queue.hpp"

#include "common/gfx/imgui_input.hpp"
#include "common/gfx/keyboard_layout.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <span>
#include <utility>

namespace wd {
namespace {

/// A layout that never comes to rest, as while a splitter is dragged, holds a press up for only this many frames.
constexpr int longest_wait = 8;

EventQueue& queue_of(GLFWwindow* window) { return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window)); }

} // namespace

void EventQueue::push(GLFWwindow* window, Entry entry) { queue_of(window).events_.push_back(std::move(entry)); }

/// A mouse that has not moved is now over another part of the window.
void EventQueue::push_window_change(GLFWwindow* window, int /*unused*/, int /*unused*/) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    push(window, {.at = {x, y}});
}

void EventQueue::push_character(GLFWwindow* window, unsigned character) {
    // Some layouts need Shift for a mark, as AZERTY does for its full stop. The key then stands for that mark alone.
    std::deque<Entry>& events = queue_of(window).events_;
    if (std::u32string_view(U",.+-=").find(character) != std::u32string_view::npos && !events.empty() &&
        events.back().kind == Kind::key && events.back().action != GLFW_RELEASE) {
        events.back().label = static_cast<int>(character);
        events.back().modifiers &= ~GLFW_MOD_SHIFT;
    }
    push(window, {Kind::character, static_cast<int>(character)});
}

EventQueue::EventQueue(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) { push(from, {.at = {x, y}}); });
    glfwSetScrollCallback(
        window, [](GLFWwindow* from, double x, double y) { push(from, {.kind = Kind::wheel, .at = {x, y}}); });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int modifiers) {
        if (button <= static_cast<int>(Button::forward)) push(from, {Kind::button, button, action, modifiers});
    });
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int, int action, int modifiers) {
        if (key == GLFW_KEY_KP_ENTER) key = GLFW_KEY_ENTER;
        if (key != GLFW_KEY_UNKNOWN) push(from, {Kind::key, key, action, modifiers, key_label(key)});
    });
    glfwSetCharCallback(window, push_character);
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** files) {
        for (const char* const file : std::span(files, count)) push(from, {.kind = Kind::drop, .file = file});
    });
    glfwSetWindowCloseCallback(window, [](GLFWwindow* from) { push(from, {Kind::close}); });

    glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { push(from, {Kind::redraw}); });
    glfwSetWindowSizeCallback(window, push_window_change);
    glfwSetWindowPosCallback(window, push_window_change);
    push_window_change(window, 0, 0);
}

bool EventQueue::needs_steady_layout(const Entry& entry) const {
    // ImGui times a double click by its frames, so the second half must not be late.
    if (entry.kind == Kind::button) return entry.action == GLFW_PRESS && entry.code != just_clicked_;
    return entry.kind == Kind::character || (entry.kind == Kind::key && entry.action == GLFW_PRESS);
}

bool EventQueue::deal(InputState& state, LayoutState layout) {
    state.wheel = 0;
    state.presses.clear();
    state.dropped_files.clear();
    state.close_requested = false;
    for (InputState::ButtonState& button : state.buttons) button.pressed = button.released = false;

    const bool has_acted = std::exchange(has_acted_, false);
    const int frames_waited = std::exchange(frames_waited_, 0);
    const bool waits = (layout == LayoutState::changing || (layout == LayoutState::steady && has_acted)) &&
                       frames_waited < longest_wait;
    const bool any = !events_.empty();
    bool pressed = false;
    bool released = false;
    bool clicked = false;
    bool moved = false;
    for (; !events_.empty(); events_.pop_front()) {
        const Entry& entry = events_.front();
        if (waits && needs_steady_layout(entry)) {
            frames_waited_ = frames_waited + 1;
            break;
        }
        if ((entry.kind == Kind::move || entry.kind == Kind::wheel) && (clicked || pressed)) break;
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
    case Kind::move:
        if (std::exchange(state.mouse, entry.at) != entry.at) just_clicked_.reset();
        break;
    case Kind::wheel:
        state.wheel += entry.at.y;
        ImGui_ImplGlfw_ScrollCallback(window_, entry.at.x, entry.at.y);
        break;
    case Kind::button: {
        InputState::ButtonState& button = state.buttons[entry.code];
        button.down = button.pressed = entry.action == GLFW_PRESS;
        button.released = !button.down;
        just_clicked_ = entry.code;
        has_acted_ = true;
        break;
    }
    case Kind::key: {
        if (entry.action == GLFW_PRESS) {
            labels_[entry.code] = entry.label;
            just_clicked_.reset();
            has_acted_ = entry.code < GLFW_KEY_LEFT_SHIFT;
        }
        const KeyPress press{entry.code, entry.modifiers, entry.action == GLFW_REPEAT, labels_[entry.code]};
        state.keys[entry.code] = entry.action != GLFW_RELEASE;
        if (entry.action != GLFW_RELEASE) state.presses.push_back(press);
        send_key_to_imgui(window_, press, entry.action);
        break;
    }
    case Kind::character: ImGui_ImplGlfw_CharCallback(window_, entry.code); break;
    case Kind::drop: state.dropped_files.push_back(entry.file); break;
    case Kind::close: state.close_requested = true; break;
    case Kind::redraw: break;
    }
}

} // namespace wd
