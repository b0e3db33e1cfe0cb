#pragma once

#include "common/gfx/input_state.hpp"
#include "common/gfx/layout_watch.hpp"

#include <deque>
#include <optional>

namespace wd {

/// Collects a window's events and deals them out so that no frame gets two that would hide each other. A quick click
/// or key press then counts, where it happened, however slow the frames are. It also waits until what
/// the one before it opened is ready to take it.
class EventQueue {
public:
    explicit EventQueue(GLFWwindow* window);
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;
    ~EventQueue() = default;

    bool empty() const { return events_.empty(); }

    /// Applies one frame's share to the state and to ImGui. Returns whether there was any.
    bool deal(InputState& state, LayoutState layout);

private:
    enum class Kind : std::uint8_t { move, wheel, button, key, character, drop, close, redraw };

    struct Entry {
        Kind kind = Kind::move;
        int code = 0;
        int action = GLFW_PRESS;
        int modifiers = 0;
        int label = 0;
        Vec2 at{};
        std::string file;
    };

    static void push(GLFWwindow* window, Entry entry);
    static void push_window_change(GLFWwindow* window, int /*unused*/, int /*unused*/);
    static void push_character(GLFWwindow* window, unsigned character);
    bool needs_steady_layout(const Entry& entry) const;
    void apply(const Entry& entry, InputState& state);

    GLFWwindow* window_;
    std::deque<Entry> events_;
    std::array<int, GLFW_KEY_LAST + 1> labels_{}; ///< As each key was pressed, since the layout may change under it.
    std::optional<int> just_clicked_;             ///< The last button, until the mouse moves or a key is pressed.
    bool has_acted_ = false;                      ///< The last frame's share may have opened something.
    int frames_waited_ = 0;
};

} // namespace wd
