#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/gl.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace wd {

/// The ground in view, kept from frame to frame at about the screen's density. The picture wraps round, so a moving
/// camera needs only the strips that come into view.
class GroundSheet {
public:
    /// Paints areas of the arena with the SHEET build of the ground's shader. The camera gives the sheet's size and
    /// density.
    using Paint = std::function<void(const Camera&, std::span<const Rect>)>;

    GroundSheet();
    GroundSheet(const GroundSheet&) = delete;
    GroundSheet& operator=(const GroundSheet&) = delete;
    ~GroundSheet();

    /// Makes it hold `area`, for a picture of that many pixels and that many to a unit. It may change OpenGL's
    /// viewport.
    void cover(const Rect& area, Vec2 pixels, float scale, const Paint& paint);

    void forget() { held_.reset(); }

    const Texture& texture() const { return texture_; }
    /// After how many units it repeats.
    Vec2 period() const { return size_ / density_; }

private:
    void resize(Vec2 size);
    /// Takes texels and gives units, in pieces that do not wrap.
    std::vector<Rect> unwrapped(const std::vector<Rect>& strips) const;

    Texture texture_;
    unsigned framebuffer_ = 0;
    Vec2 size_{};
    float density_ = 0;
    std::optional<Rect> held_; ///< In texels from the arena's corner.
};

/// What lies in `outer` and not in `inner`, as at most four rectangles.
std::vector<Rect> border_between(const Rect& outer, const Rect& inner);

} // namespace wd
