#pragma once

#include "common/gfx/input_state.hpp"

#include <deque>
#include <optional>

namespace wd {

/// Buffers a window's input events and spreads them over frames, so that no frame gets two that would cancel out. A
/// quick click or key press then counts, where it happened, however slow the frames are. A press also waits while
/// ImGui's windows are moving, since a new window takes some frames to find its size and focus and would miss it.
class EventQueue {
public:
    explicit EventQueue(GLFWwindow* window);
    EventQueue(const EventQueue&) = delete;
    EventQueue& operator=(const EventQueue&) = delete;
    ~EventQueue() = default;

    bool empty() const { return events_.empty(); }

    /// Applies one frame's events to the state and to ImGui. Returns whether there were any.
    bool dispatch(InputState& state);
    /// Checks whether ImGui's windows have moved. Call it after each frame.
    void end_frame();
    bool is_layout_changing() const { return layout_ == Layout::changing; }

private:
    enum class Layout : std::uint8_t { empty, steady, changing };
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
    bool has_acted_ = false;                      ///< The last frame's events may have opened a window.
    int frames_waited_ = 0;
    Layout layout_ = Layout::changing;
    std::uint32_t layout_hash_ = 0;
};

/// Starts the frame of ImGui's GLFW back end. That reads the devices as they are now, while the queue may be some
/// frames behind, so it is then overridden with `state`. With `navigates`, the arrow keys and the pad move through
/// menus.
void start_imgui_input(const InputState& state, bool navigates);

} // namespace wd
