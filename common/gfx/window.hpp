#pragma once

#include "common/gfx/input_state.hpp"
#include "common/gfx/theme.hpp"

#include <memory>

namespace wd {

class EventQueue;
class GlyphCache;

/// A window with an OpenGL 3.3 context and Dear ImGui. A program has one.
class Window {
public:
    /// `size` grows with the desktop's scale.
    /// If there is no display, the Error that it throws says so and ends with `without_display`.
    Window(const std::string& title, Vec2 size, std::string_view without_display);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Waits for input. Returns true as soon as there is a reason to draw, and false after that long without one.
    bool wait(double seconds);

    /// Sleeps until the next frame is due, where vsync does not. A main loop calls it between frames.
    void limit_frame_rate();

    void begin_frame();
    void end_frame();

    const InputState& input() const { return input_; }
    const Fonts& fonts() const { return fonts_; }
    /// As of the start of this frame.
    Vec2 size() const { return size_; }
    /// The framebuffer's pixels to one unit of `size`.
    float density() const { return density_; }
    /// What to give the constructor for a window like this one, out of full screen.
    Vec2 size_to_reopen() const;

    /// Since the frame before.
    float seconds_passed() const { return seconds_passed_; }
    double time() const { return frame_start_; }

    /// How much larger than usual the interface is. A change takes effect with the next frame.
    float scale() const { return scale_; }
    void set_scale(float scale) { wanted_scale_ = scale; }

    /// The scale that suits the screen's density.
    float natural_scale() const;

    void set_title(const std::string& title);
    /// On the monitor that the window is on.
    void set_full_screen(bool full);
    bool is_full_screen() const { return glfwGetWindowMonitor(window_) != nullptr; }
    void set_vsync(bool on);

    /// Whether the arrow keys and the gamepad move through menus.
    void navigate_menus(bool on) { navigates_menus_ = on; }

private:
    void measure();
    float desktop_scale() const;

    GLFWwindow* window_ = nullptr;
    Vec2 size_{};
    std::unique_ptr<EventQueue> events_;
    std::unique_ptr<GlyphCache> glyphs_;
    InputState input_;
    Fonts fonts_;
    std::string title_;
    float density_ = 1;
    float scale_ = 0;
    float wanted_scale_ = 1;
    float seconds_passed_ = 0;
    double frame_start_ = 0;
    double next_frame_ = 0;
    double frame_interval_ = 0;
    int busy_frames_ = 0;
    bool vsync_ = false;
    bool navigates_menus_ = false;
    Rect windowed_{}; ///< Where it was before it filled the screen.
};

} // namespace wd
