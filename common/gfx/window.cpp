#include "common/gfx/window.hpp"

#include "common/core/error.hpp"
#include "common/gfx/event_queue.hpp"
#include "common/gfx/font_atlas.hpp"
#include "common/gfx/gl.hpp"
#include "common/gfx/glyph_cache.hpp"
#include "common/gfx/input_devices.hpp"

#include <glad/gl.h>

#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <span>
#include <thread>
#include <utility>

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

/// On Wayland a swap with vsync blocks for as long as the window is hidden. Nothing tears there without it either, so
/// we turn it off and pace the frames ourselves.
bool runs_on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// The primary one is first.
std::span<GLFWmonitor*> all_monitors() {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    return {monitors, static_cast<std::size_t>(count)};
}

Rect area_of(GLFWmonitor* monitor) {
    int x = 0;
    int y = 0;
    glfwGetMonitorPos(monitor, &x, &y);
    const GLFWvidmode* const mode = glfwGetVideoMode(monitor);
    return mode != nullptr ? Rect{{x, y}, {x + mode->width, y + mode->height}} : Rect{};
}

/// The one that shows most of that part of the desktop, or null if there is none at all.
GLFWmonitor* monitor_under(const Rect& area) {
    const auto shown = [&](GLFWmonitor* monitor) {
        const Vec2 size = upper({0, 0}, area.clipped(area_of(monitor)).size());
        return size.x * size.y;
    };
    const auto monitors = all_monitors();
    return monitors.empty() ? nullptr : *std::ranges::max_element(monitors, {}, shown);
}

/// As much of `size` as fits the primary monitor. Both are at a density of 1.
Vec2 fitted_to_monitor(Vec2 size) {
    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return size;
    Vec2 density{1, 1};
    glfwGetMonitorContentScale(monitor, &density.x, &density.y);
    return lower(size, area_of(monitor).size() / density);
}

int highest_refresh_rate() {
    // A virtual monitor may state none.
    int rate = 60;
    for (GLFWmonitor* const monitor : all_monitors())
        if (const GLFWvidmode* const mode = glfwGetVideoMode(monitor)) rate = std::max(rate, mode->refreshRate);
    return rate;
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
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    // Or else a click on another monitor would minimise a full-screen window.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    size = fitted_to_monitor(size);
    window_ = glfwCreateWindow(static_cast<int>(size.x), static_cast<int>(size.y), title.c_str(), nullptr, nullptr);
    if (window_ == nullptr)
        fail("This display cannot open an OpenGL 3.3 window ({}).\n{}", last_glfw_error(), without_display);
    glfwSetWindowSizeLimits(window_, 800, 500, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(window_);
    set_vsync(true);
    if (gladLoadGL(glfwGetProcAddress) == 0) fail("OpenGL's functions cannot be loaded.");

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window_, false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_CreateDeviceObjects();
    events_ = std::make_unique<EventQueue>(window_);
    glyphs_ = std::make_unique<GlyphCache>();
    load_gamepad_mappings();
    measure();
    wanted_scale_ = natural_scale();
    frame_start_ = glfwGetTime();
    busy_frames_ = frames_to_settle;
}

Window::~Window() {
    Texture::delete_retired();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

bool Window::wait(double seconds) {
    if (busy_frames_ == 0 && events_->empty() && scale_ == wanted_scale_) glfwWaitEventsTimeout(seconds);
    return busy_frames_ > 0 || !events_->empty() || scale_ != wanted_scale_;
}

void Window::limit_frame_rate() {
    next_frame_ = std::max(next_frame_ + frame_interval_, glfwGetTime());
    std::this_thread::sleep_for(std::chrono::duration<double>(next_frame_ - glfwGetTime()));
}

void Window::begin_frame() {
    glfwPollEvents();
    const float old_density = density_;
    measure();
    busy_frames_ = events_->dispatch(input_) ? frames_to_settle : std::max(0, busy_frames_ - 1);

    // GLFW itself lets go of the keys and the mouse when the focus goes.
    input_.pad = glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_TRUE ? read_gamepad(input_.pad) : InputState::Pad{};
    const double now = glfwGetTime();
    seconds_passed_ = static_cast<float>(now - frame_start_);
    frame_start_ = now;
    if (scale_ != wanted_scale_ || density_ != old_density) {
        scale_ = wanted_scale_;
        apply_theme(scale_);
        fonts_ = load_fonts(scale_, density_, *glyphs_);
        busy_frames_ = frames_to_settle;
    }
    ImGui_ImplOpenGL3_NewFrame();
    start_imgui_input(input_, navigates_menus_);
    ImGui::NewFrame();
    forget_idle_text_field();

    glClearColor(0.04F, 0.05F, 0.07F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Window::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
    Texture::delete_retired();
    events_->end_frame();
    if (glyphs_->load_missing(*ImGui::GetDrawData()) || events_->is_layout_changing()) busy_frames_ = frames_to_settle;
}

/// Each query is a round trip to the display server, so it is done once a frame.
void Window::measure() {
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window_, &width, &height);
    size_ = {std::max(width, 1), std::max(height, 1)};
    // Wayland measures a window in units of the desktop's scale, and X in pixels.
    if (runs_on_wayland()) glfwGetWindowContentScale(window_, &density_, nullptr);
}

float Window::desktop_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    return scale / density_;
}

float Window::natural_scale() const { return std::max(1.F, std::round(desktop_scale() * 4) / 4); }

Vec2 Window::size_to_reopen() const { return (is_full_screen() ? windowed_.size() : size_) / desktop_scale(); }

void Window::set_title(const std::string& title) {
    if (title != title_) glfwSetWindowTitle(window_, title.c_str());
    title_ = title;
}

void Window::set_full_screen(bool full) {
    if (full == is_full_screen()) return;
    if (!full) {
        const glm::ivec2 corner = windowed_.low;
        const glm::ivec2 size = windowed_.size();
        glfwSetWindowMonitor(window_, nullptr, corner.x, corner.y, size.x, size.y, GLFW_DONT_CARE);
        return;
    }
    glm::ivec2 corner{};
    glfwGetWindowPos(window_, &corner.x, &corner.y);
    windowed_ = {corner, Vec2(corner) + size_};
    if (GLFWmonitor* const monitor = monitor_under(windowed_))
        if (const GLFWvidmode* const mode = glfwGetVideoMode(monitor))
            glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::set_vsync(bool on) {
    if (std::exchange(vsync_, on) == on) return;
    glfwSwapInterval(on && !runs_on_wayland() ? 1 : 0);
    frame_interval_ = on && runs_on_wayland() ? 1. / highest_refresh_rate() : shortest_frame;
}

} // namespace wd
