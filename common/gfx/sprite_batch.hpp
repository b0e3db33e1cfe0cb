#pragma once

#include "art.hpp"
#include "common/gfx/theme.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace wd {

/// What the sprite shader can draw with no texture. `sprite.frag` has the same numbers.
enum class Shape : std::uint8_t {
    shadow,
    glow,
    box,  ///< Its detail is the corners' radius.
    ring, ///< Its detail is the line's width, or minus that for a broken line.
    bubble,
    star,
    sigil,
    orb, ///< Its detail is the time, which animates it.
    rock,
};

/// Back to front. Only the standing layer is y-sorted.
enum class Layer : std::uint8_t { floor, standing, air };

/// The variants of the sprite shader, in the order that a layer draws them.
enum class SpriteShader : std::uint8_t { soft, stone, textured, procedural };

struct Pose {
    Vec2 at{};
    Vec2 half{}; ///< A negative x mirrors it.
    Vec2 turn{1, 0};
};

/// Collects a frame's sprites, and draws those of one layer and shader in one instanced call.
class SpriteBatch {
public:
    SpriteBatch();
    SpriteBatch(const SpriteBatch&) = delete;
    SpriteBatch& operator=(const SpriteBatch&) = delete;
    ~SpriteBatch();

    void add(Layer layer, Shape shape, const Pose& pose, ImU32 color, float detail = 0);
    /// `pose.half` is the collision box. `color` replaces magenta, and `flash` from 0 to 1 whitens the picture.
    void add(Layer layer, Art art, const Pose& pose, ImU32 color, float flash = 0);

    /// Sets the y to sort the following standing sprites by: where they meet the ground.
    void stand_at(float y) { foot_ = y; }

    /// Draws and clears the batch. `prepare` must bind the shader for each draw call.
    void flush(const std::function<void(SpriteShader)>& prepare);

private:
    struct Sprite {
        Pose pose;
        Vec2 detail;
        ImU32 color;
        float shape;
        float foot;
    };

    static constexpr std::size_t shader_count = 4;

    std::vector<Sprite>& run(Layer layer, SpriteShader shader) {
        return runs_[static_cast<std::size_t>(layer) * shader_count + static_cast<std::size_t>(shader)];
    }

    std::array<std::vector<Sprite>, 3 * shader_count> runs_;
    float foot_ = 0;
    unsigned layout_ = 0;
    unsigned buffer_ = 0;
};

} // namespace wd
