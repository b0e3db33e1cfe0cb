#pragma once

#include "common/gfx/input_state.hpp"
#include "common/gfx/theme.hpp"

#include <glm/vec4.hpp>

#include <memory>

namespace wd {

class EventQueue;

/// A window with an OpenGL 3.3 context and Dear ImGui. A program has one.
class Window {
public:
    /// If there is no display, the Error that it throws says so and ends with `without_display`.
    Window(const std::string& title, Vec2 size, std::string_view without_display);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Returns true as soon as there is a reason to draw, and false if there was none for that long.
    bool wait(double seconds);

    void begin_frame();
    void end_frame();

    const InputState& input() const { return input_; }
    const Fonts& fonts() const { return fonts_; }
    /// As of the start of this frame.
    Vec2 size() const { return size_; }

    /// Since the frame before.
    float seconds_passed() const { return seconds_passed_; }
    double time() const { return frame_start_; }

    /// How much larger than usual the interface is. A change takes effect with the next frame.
    float scale() const { return scale_; }
    void set_scale(float scale) { wanted_scale_ = scale; }

    /// The scale that suits the screen's density.
    float natural_scale() const;

    void set_title(const std::string& title);
    void set_full_screen(bool full);
    void set_vsync(bool on);

    /// While it is used, it and the arrow keys also move through menus.
    void use_gamepad(bool used) { uses_gamepad_ = used; }

private:
    void measure();

    GLFWwindow* window_ = nullptr;
    Vec2 size_{};
    std::unique_ptr<EventQueue> events_;
    InputState input_;
    Fonts fonts_;
    std::string title_;
    float scale_ = 0;
    float wanted_scale_ = 1;
    float seconds_passed_ = 0;
    double frame_start_ = 0;
    int busy_frames_ = 0;
    bool vsync_ = true;
    bool uses_gamepad_ = false;
    glm::ivec4 windowed_{}; ///< Its place and size before it filled the screen.
};

} // namespace wd
