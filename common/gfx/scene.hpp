#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/sprite_batch.hpp"
#include "common/sim/view.hpp"

namespace wd {

class Effects;

/// One picture of a fight or of a level.
struct Scene {
    const Content& content;
    const View& view;
    const FallenSet& fallen;           ///< As far as the viewer knows.
    const FallenSet* hidden = nullptr; ///< Left out altogether.
    const Effects* effects = nullptr;
    std::span<const Rect> sight; ///< All else is shaded, unless this is empty.
    float time = 0;              ///< For what sways and flickers.

    bool hides(ObstacleId id) const { return hidden != nullptr && hidden->contains(id); }
};

/// What the painters of a scene work with.
struct Canvas {
    const Scene& scene;
    const Camera& camera;
    SpriteBatch& batch;

    bool shows(const Rect& box) const { return camera.visible().touches(box.grown(box.size() * 0.5F + 40.F)); }
    float pixels(float count) const { return count / camera.scale; }
};

// terrain_painter.cpp
void paint_lanes(const Canvas& canvas);
void paint_trees_and_rocks(const Canvas& canvas);
Art art_of(const Tree& tree);

// unit_painter.cpp
void paint_units(const Canvas& canvas);

// spell_painter.cpp
void paint_spells(const Canvas& canvas);

inline Vec2 turn_of(float radians) { return {std::cos(radians), std::sin(radians)}; }

/// A pose that leans by an angle about the middle of its base.
inline Pose leaning(Vec2 at, Vec2 half, float radians) {
    const Vec2 turn = turn_of(radians);
    return {at + Vec2{0, half.y} + rotated({0, -half.y}, turn), half, turn};
}

} // namespace wd
