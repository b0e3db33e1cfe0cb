#pragma once

#include "common/content/color.hpp"
#include "common/content/field.hpp"
#include "common/core/geometry.hpp"

#include <array>

namespace wd {

// The colours of heat maps, which the editor and the reports share.

/// From violet at 0 through red to pale yellow at 1. It grows lighter all the way, so it works without colour vision.
inline Color heat_color(float shade) {
    constexpr std::array<Color, 4> stops{{{60, 20, 120}, {200, 50, 100}, {250, 150, 40}, {255, 250, 190}}};
    const float place = bounded(shade, 0.F, 0.999F) * (stops.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    return mixed(stops[index], stops[index + 1], place - static_cast<float>(index));
}

inline float heat_opacity(float shade) { return std::min(0.8F, 1.7F * shade); }

} // namespace wd
