#pragma once

#include "art.hpp"
#include "common/gfx/theme.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace wd {

/// What the sprite shader can draw with no picture. It numbers them alike.
enum class Shape : std::uint8_t {
    shadow,
    glow,
    box,  ///< Its detail is the corners' radius.
    ring, ///< Its detail is the line's width, or minus that for a broken line.
    bubble,
    star,
    sigil,
    orb, ///< Its detail is the time, which stirs it.
    rock,
};

/// Back to front. Only what stands is sorted, by the y of its foot.
enum class Layer : std::uint8_t { floor, standing, air };

/// The builds of the sprite shader, in the order that a layer draws them.
enum class Finish : std::uint8_t { soft, stone, pictured, drawn };

struct Pose {
    Vec2 at{};
    Vec2 half{}; ///< A negative x mirrors it.
    Vec2 turn{1, 0};
};

/// Collects a frame's sprites, and draws those of one layer and finish in one call.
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

    /// Has `prepare` put the right program in use before each call, and then starts afresh.
    void flush(const std::function<void(Finish)>& prepare);

private:
    struct Sprite {
        Pose pose;
        Vec2 detail;
        ImU32 color;
        float shape;
        float foot;
    };

    static constexpr std::size_t finishes = 4;

    std::vector<Sprite>& run(Layer layer, Finish finish) {
        return runs_[static_cast<std::size_t>(layer) * finishes + static_cast<std::size_t>(finish)];
    }

    std::array<std::vector<Sprite>, 3 * finishes> runs_;
    float foot_ = 0;
    unsigned layout_ = 0;
    unsigned buffer_ = 0;
};

} // namespace wd
