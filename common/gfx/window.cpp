#include "common/gfx/window.hpp"

#include "common/core/error.hpp"
#include "common/gfx/event_queue.hpp"

#include <glad/gl.h>

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <thread>

namespace wd {
namespace {

/// ImGui needs a few frames to settle after any input.
constexpr int frames_to_settle = 3;

/// Where nothing waits for the screen's refresh, as under Xvfb, this keeps a core from spinning.
constexpr double shortest_frame = 1. / 250;

/// ImGui 1.86 keeps a field's undo history even when the text has changed since, and Ctrl+Z then overruns its buffer.
void forget_idle_text_field() {
    ImGuiInputTextState& field = ImGui::GetCurrentContext()->InputTextState;
    if (field.ID != ImGui::GetActiveID()) field.ID = 0;
}

const char* last_glfw_error() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

InputState::Pad read_pad(const InputState::Pad& before) {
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

} // namespace

Window::Window(const std::string& title, Vec2 size, std::string_view without_display) : title_(title) {
    if (glfwInit() == GLFW_FALSE)
        fail("There is no display to open a window on ({}).\n{}", last_glfw_error(), without_display);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor())
        if (const GLFWvidmode* const screen = glfwGetVideoMode(monitor))
            size = lower(size, {screen->width, screen->height});
    window_ = glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), title.c_str(), nullptr, nullptr);
    if (window_ == nullptr)
        fail("This display cannot open an OpenGL 3.3 window ({}).\n{}", last_glfw_error(), without_display);
    glfwSetWindowSizeLimits(window_, 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    if (gladLoadGL(glfwGetProcAddress) == 0) fail("OpenGL's functions cannot be loaded.");

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    events_ = std::make_unique<EventQueue>(window_);
    measure();
    wanted_scale_ = natural_scale();
    frame_start_ = glfwGetTime();
    busy_frames_ = frames_to_settle;
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

bool Window::wait(double seconds) {
    if (busy_frames_ == 0 && events_->empty() && scale_ == wanted_scale_) glfwWaitEventsTimeout(seconds);
    return busy_frames_ > 0 || !events_->empty() || scale_ != wanted_scale_;
}

void Window::begin_frame() {
    std::this_thread::sleep_for(std::chrono::duration<double>(frame_start_ + shortest_frame - glfwGetTime()));
    glfwPollEvents();
    measure();
    busy_frames_ = events_->deal(input_) ? frames_to_settle : std::max(0, busy_frames_ - 1);

    // GLFW itself lets go of the keys and the mouse when the focus goes.
    input_.pad = uses_gamepad_ && glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE ? read_pad(input_.pad)
                                                                                          : InputState::Pad{};
    ImGui::GetIO().ConfigFlags =
        uses_gamepad_ ? ImGuiConfigFlags_NavEnableKeyboard | ImGuiConfigFlags_NavEnableGamepad : 0;
    const double now = glfwGetTime();
    seconds_passed_ = static_cast<float>(now - frame_start_);
    frame_start_ = now;
    if (scale_ != wanted_scale_) {
        scale_ = wanted_scale_;
        fonts_ = apply_theme(scale_);
        // Only the texture: ImGui 1.86 would take new vertex buffers to be as large as the old ones.
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
        busy_frames_ = frames_to_settle;
    }
    ImGui_ImplGlfw_NewFrame();
    EventQueue::show_mouse_to_imgui(input_);
    ImGui::NewFrame();
    forget_idle_text_field();

    glClearColor(0.04F, 0.05F, 0.07F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Window::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

/// Asking waits for the display, so it is done once a frame.
void Window::measure() {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window_, &width, &height);
    size_ = {std::max(width, 1), std::max(height, 1)};
}

float Window::natural_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return std::max(1.F, std::round(scale * 4) / 4);
}

void Window::set_title(const std::string& title) {
    if (title != title_) glfwSetWindowTitle(window_, title.c_str());
    title_ = title;
}

void Window::set_full_screen(bool full) {
    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr || full == (glfwGetWindowMonitor(window_) != nullptr)) return;
    if (full) {
        glfwGetWindowPos(window_, &windowed_.x, &windowed_.y);
        glfwGetWindowSize(window_, &windowed_.z, &windowed_.w);
        const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
    } else {
        glfwSetWindowMonitor(window_, nullptr, windowed_.x, windowed_.y, windowed_.z, windowed_.w, GLFW_DONT_CARE);
    }
}

void Window::set_vsync(bool on) {
    if (on != vsync_) glfwSwapInterval(on ? 1 : 0);
    vsync_ = on;
}

} // namespace wd
