#pragma once

#include "common/gfx/input_state.hpp"

#include <deque>

namespace wd {

/// Collects a window's events and deals them out so that no frame gets two that would hide each other. A quick click
/// or key press then counts, where it happened, however slow the frames are. ImGui 1.86 has no such queue of its own.
class EventQueue {
public:
    explicit EventQueue(GLFWwindow* window);
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;
    ~EventQueue() = default;

    bool empty() const { return events_.empty(); }

    /// Applies one frame's share to the state and to ImGui. Returns whether there was any.
    bool deal(InputState& state);

    /// Call it after the back end's own start of the frame.
    static void show_mouse_to_imgui(const InputState& state);

private:
    enum class Kind : std::uint8_t { move, wheel, button, key, character, drop, close, redraw };

    struct Entry {
        Kind kind = Kind::move;
        int code = 0;
        int scancode = 0;
        int action = GLFW_PRESS;
        int modifiers = 0;
        Vec2 at{};
        std::string file;
    };

    static void push(GLFWwindow* window, Entry entry);
    void apply(const Entry& entry, InputState& state);

    GLFWwindow* window_;
    std::deque<Entry> events_;
};

} // namespace wd
