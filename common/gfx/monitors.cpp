#include "common/gfx/monitors.hpp"

#include "common/gfx/input_state.hpp"

#include <span>

namespace wd {
namespace {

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

} // namespace

GLFWmonitor* monitor_under(const Rect& area) {
    const auto shown = [&](GLFWmonitor* monitor) {
        const Vec2 size = upper({0, 0}, area.clipped(area_of(monitor)).size());
        return size.x * size.y;
    };
    const auto monitors = all_monitors();
    return monitors.empty() ? nullptr : *std::ranges::max_element(monitors, {}, shown);
}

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

} // namespace wd
