#pragma once

#include "common/core/geometry.hpp"

namespace wd {

/// Which part of the arena a part of the window shows.
struct Camera {
    Rect viewport{{0, 0}, {1, 1}}; ///< In the window's pixels.
    Vec2 centre{};
    float scale = 1; ///< Pixels to a unit.

    Vec2 to_screen(Vec2 world) const { return viewport.centre() + (world - centre) * scale; }
    Rect to_screen(const Rect& world) const { return {to_screen(world.low), to_screen(world.high)}; }
    Vec2 to_world(Vec2 screen) const { return centre + (screen - viewport.centre()) / scale; }
    Rect visible() const { return {to_world(viewport.low), to_world(viewport.high)}; }

    /// Shows all of `area`, as large as fits.
    void frame(const Rect& area) {
        const Vec2 fit = viewport.size() / upper(area.size(), {1, 1});
        centre = area.centre();
        scale = std::max(std::min(fit.x, fit.y), 1e-4F);
    }

    /// Keeps what is under `screen` there.
    void zoom_about(Vec2 screen, float new_scale) {
        const Vec2 anchor = to_world(screen);
        scale = new_scale;
        centre += anchor - to_world(screen);
    }
};

} // namespace wd
