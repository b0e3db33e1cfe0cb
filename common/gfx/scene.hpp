#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/sprite_batch.hpp"
#include "common/sim/view.hpp"

namespace wd {

class Effects;
class SplatMap;

/// Everything that the renderer needs for one frame of a fight or a level.
struct Scene {
    const Content& content;
    const View& view;
    const FallenSet& fallen;           ///< The destroyed obstacles that the viewer knows of.
    const FallenSet* hidden = nullptr; ///< The editor's hidden objects, which are not drawn.
    const Effects* effects = nullptr;
    std::span<const Rect> sight; ///< The fog of war covers all else, unless this is empty.
    float time = 0;              ///< In seconds, for animation.

    float tick_fraction = 0; ///< How far the frame is past the view's tick.
    bool reduced_motion = false;

    /// The time for decorative animation, which reduced motion stops.
    float ambient_time() const { return reduced_motion ? 0 : time; }
    /// The ticks from then to this frame.
    float since(Tick tick) const { return static_cast<float>(view.tick - tick) + tick_fraction; }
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
    float sway(Vec2 at) const { return 0.02F * std::sin(scene.ambient_time() * 1.3F + at.x * 0.013F + at.y * 0.007F); }
};

// terrain_painter.cpp
void paint_scenery(const Canvas& canvas, const SplatMap& ground);
void paint_trees_and_rocks(const Canvas& canvas);
Art art_of(const Tree& tree);

// unit_painter.cpp
void paint_units(const Canvas& canvas);

// spell_painter.cpp
void paint_spells(const Canvas& canvas);

/// The unit vector at that angle.
inline Vec2 turn_of(float radians) { return {std::cos(radians), std::sin(radians)}; }

inline Vec2 resting_heading(Team turrets) { return {turrets == Team::two ? -1 : 1, 0}; }

/// A pose that leans by an angle about the middle of its base.
inline Pose leaning(Vec2 at, Vec2 half, float radians) {
    const Vec2 turn = turn_of(radians);
    return {at + Vec2{0, half.y} + rotated({0, -half.y}, turn), half, turn};
}

} // namespace wd
