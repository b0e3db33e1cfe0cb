#pragma once

#include "common/gfx/gl.hpp"
#include "editor/ui/lab/lab.hpp"
#include "editor/ui/viewport/overlay_painter.hpp"

namespace wd {

/// The live batch's heat map, over the arena.
class HeatOverlay {
public:
    void draw(const Lab& lab, bool is_stale, const OverlayPainter& painter);

private:
    Texture picture_;
    std::vector<float> shown_;
};

} // namespace wd
