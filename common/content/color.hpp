#pragma once

#include "common/content/field.hpp"
#include "common/core/geometry.hpp"

#include <fmt/core.h>

#include <cmath>

namespace wd {

inline Color mixed(Color from, Color to, float share) {
    const auto part = [&](std::uint8_t a, std::uint8_t b) {
        return static_cast<std::uint8_t>(
            std::lerp(static_cast<float>(a), static_cast<float>(b), bounded(share, 0.F, 1.F)));
    };
    return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue)};
}

/// As in `#ff8800`.
inline std::string to_string(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

} // namespace wd
