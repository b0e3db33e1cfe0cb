#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/gl.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace wd {

/// The ground in view, cached in a texture at about the screen's resolution. The texture wraps around, so a moving
/// camera repaints only the strips that come into view.
class GroundCache {
public:
    /// Paints areas of the arena with the ground shader's CACHE variant. The camera gives the texture's size and scale.
    using Paint = std::function<void(const Camera&, std::span<const Rect>)>;

    GroundCache();
    GroundCache(const GroundCache&) = delete;
    GroundCache& operator=(const GroundCache&) = delete;
    ~GroundCache();

    /// Makes sure that `area` is cached, for a viewport of `pixels` at `scale` pixels to a unit. It may change OpenGL's
    /// viewport.
    void cover(const Rect& area, Vec2 pixels, float scale, const Paint& paint);

    void invalidate() { cached_.reset(); }

    const Texture& texture() const { return texture_; }
    /// The texture's size in world units.
    Vec2 period() const { return size_ / density_; }

private:
    void resize(Vec2 size);
    /// Takes texels and gives units, in pieces that do not wrap.
    std::vector<Rect> unwrapped(const std::vector<Rect>& strips) const;

    Texture texture_;
    unsigned framebuffer_ = 0;
    Vec2 size_{};
    float density_ = 0;
    std::optional<Rect> cached_; ///< In texels from the arena's corner.
};

/// What lies in `outer` and not in `inner`, as at most four rectangles.
std::vector<Rect> border_between(const Rect& outer, const Rect& inner);

} // namespace wd
