#pragma once

#include "art.hpp"
#include "common/gfx/theme.hpp"

#include <vector>

namespace wd {

/// What the sprite shader can draw with no picture. It numbers them alike.
enum class Shape : std::uint8_t {
    box, ///< Its detail is the corners' radius.
    disc,
    ring, ///< Its detail is the line's width.
    shadow,
    glow,
    orb, ///< Its detail is the time, which stirs it.
    bubble,
    rock,
};

/// Back to front. Only what stands is sorted, by the y of its foot.
enum class Layer : std::uint8_t { floor, standing, air, labels };

struct Pose {
    Vec2 at{};
    Vec2 half{}; ///< A negative x mirrors it.
    Vec2 turn{1, 0};
};

/// Collects a frame's sprites and draws them all in one call.
class SpriteBatch {
public:
    SpriteBatch();
    SpriteBatch(const SpriteBatch&) = delete;
    SpriteBatch& operator=(const SpriteBatch&) = delete;
    ~SpriteBatch();

    void add(Layer layer, Shape shape, const Pose& pose, ImU32 color, float detail = 0);

    /// `pose.half` is the collision box. `color` replaces magenta, and `flash` from 0 to 1 whitens the picture.
    void add(Layer layer, Art art, const Pose& pose, ImU32 color, float flash = 0);

    /// Where the standing sprites that follow meet the ground.
    void stand_at(float y) { foot_ = y; }

    /// Draws with the program in use, and starts afresh.
    void flush();

private:
    struct Sprite {
        Pose pose;
        Vec2 detail;
        ImU32 color;
        float shape;
        float foot;
    };

    std::array<std::vector<Sprite>, 4> layers_;
    float foot_ = 0;
    unsigned layout_ = 0;
    unsigned buffer_ = 0;
};

} // namespace wd
