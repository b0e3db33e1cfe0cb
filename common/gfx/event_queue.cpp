#include "common/gfx/event_queue.hpp"

#include "common/gfx/input_devices.hpp"

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_internal.h>

#include <span>
#include <utility>

namespace wd {
namespace {

/// A layout that never comes to rest, as while a splitter is dragged, holds a press up for only this many frames.
constexpr int max_frames_held = 8;

EventQueue& queue_of(GLFWwindow* window) { return *static_cast<EventQueue*>(glfwGetWindowUserPointer(window)); }

/// A key press uses the system's own modifier bits, so that a Caps Lock that is mapped to Ctrl counts.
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

/// ImGui's shortcuts, such as Ctrl+A, go by the key's label.
void send_key_to_imgui(GLFWwindow* window, const KeyPress& press, int action) {
    // Later back ends look the label up themselves.
    ImGui_ImplGlfw_KeyCallback(window, IMGUI_VERSION_NUM < 18700 ? press.label : press.key, 0, action, press.modifiers);
}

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

bool EventQueue::dispatch(InputState& state) {
    state.wheel = 0;
    state.presses.clear();
    state.dropped_files.clear();
    state.close_requested = false;
    for (InputState::ButtonState& button : state.buttons) button.pressed = button.released = false;

    const bool has_acted = std::exchange(has_acted_, false);
    const int frames_waited = std::exchange(frames_waited_, 0);
    const bool waits =
        (layout_ == Layout::changing || (layout_ == Layout::steady && has_acted)) && frames_waited < max_frames_held;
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

void EventQueue::end_frame() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    ImGuiID hash = context.ActiveId;
    bool any = false;
    for (const ImGuiWindow* const window : context.Windows) {
        if (!window->Active || window->IsFallbackWindow || (window->RootWindow->Flags & ImGuiWindowFlags_Tooltip) != 0)
            continue;
        const std::array place{window->Pos.x, window->Pos.y, window->Size.x, window->Size.y,
                               window->Hidden ? 1.F : 0.F};
        hash = ImHashData(place.data(), sizeof(place), hash ^ window->ID);
        any = true;
    }
    const bool changed = std::exchange(layout_hash_, hash) != hash || context.NavMoveSubmitted;
    layout_ = !any ? Layout::empty : changed ? Layout::changing : Layout::steady;
}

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

} // namespace wd
