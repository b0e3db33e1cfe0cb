#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/gl.hpp"
#include "common/gfx/theme.hpp"
#include "common/sim/view.hpp"

namespace wd {

/// A map of the whole arena, with the units that a view holds.
class Minimap {
public:
    /// Fits the map into `area` of the window, outlines `frames` on it, and returns its camera.
    Camera draw(ImDrawList& list, const Rect& area, const Content& content, const View& view, const FallenSet& fallen,
                std::span<const Rect> frames);

private:
    Texture picture_;
    std::weak_ptr<const Content> picture_of_;
    std::size_t fallen_then_ = 0;
};

} // namespace wd
