#pragma once

#include "common/core/geometry.hpp"

struct GLFWmonitor;

namespace wd {

/// The one that shows most of that part of the desktop, or null if there is none at all.
GLFWmonitor* monitor_under(const Rect& area);

/// As much of `size` as fits the primary monitor. Both are at a density of 1.
Vec2 fitted_to_monitor(Vec2 size);

/// Of the fastest monitor, in Hz.
int highest_refresh_rate();

} // namespace wd
