#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/sprite_batch.hpp"
#include "common/sim/view.hpp"

namespace wd {

class Effects;
class GroundPaint;

/// One picture of a fight or of a level.
struct Scene {
    const Content& content;
    const View& view;
    const FallenSet& fallen;           ///< As far as the viewer knows.
    const FallenSet* hidden = nullptr; ///< Left out altogether.
    const Effects* effects = nullptr;
    std::span<const Rect> sight; ///< All else is shaded, unless this is empty.
    float time = 0;              ///< For what sways and flickers.

    float between = 0; ///< How far it is from the view's tick to the next.
    bool calm = false; ///< For reduced motion.

    /// The time for what moves only for show.
    float breeze() const { return calm ? 0 : time; }
    /// In ticks.
    float since(Tick tick) const { return static_cast<float>(view.tick - tick) + between; }
    bool hides(ObstacleId id) const { return hidden != nullptr && hidden->contains(id); }
};

/// What the painters of a scene work with.
struct Canvas {
    const Scene& scene;
    const Camera& camera;
    SpriteBatch& batch;

    bool shows(const Rect& box) const { return camera.visible().touches(box.grown(box.size() * 0.5F + 40.F)); }
    float pixels(float count) const { return count / camera.scale; }
    /// How far the wind leans a tree there, in radians.
    float sway(Vec2 at) const { return 0.02F * std::sin(scene.breeze() * 1.3F + at.x * 0.013F + at.y * 0.007F); }
};

// scenery_painter.cpp
void paint_scenery(const Canvas& canvas, const GroundPaint& ground);

// terrain_painter.cpp
void paint_trees_and_rocks(const Canvas& canvas);
Art art_of(const Tree& tree);

// unit_painter.cpp
void paint_units(const Canvas& canvas);

// spell_painter.cpp
void paint_spells(const Canvas& canvas);

inline Vec2 turn_of(float radians) { return {std::cos(radians), std::sin(radians)}; }

inline Vec2 resting_heading(Team turrets) { return {turrets == Team::two ? -1 : 1, 0}; }

/// A pose that leans by an angle about the middle of its base.
inline Pose leaning(Vec2 at, Vec2 half, float radians) {
    const Vec2 turn = turn_of(radians);
    return {at + Vec2{0, half.y} + rotated({0, -half.y}, turn), half, turn};
}

} // namespace wd
