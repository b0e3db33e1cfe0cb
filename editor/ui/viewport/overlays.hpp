#pragma once

#include "editor/ui/app/editor.hpp"
#include "editor/ui/viewport/overlay_painter.hpp"

namespace wd {

/// What the viewport shows that the game does not: zones, lanes, ranges, paths, the grid and measurements.
class Overlays {
public:
    void draw(const Editor& editor, const Sketch& sketch);

private:
    struct Way {
        std::vector<Vec2> points;
        bool reaches;
    };

    void draw_paths(const Editor& editor, const Sketch& sketch);

    std::vector<Way> ways_;
    std::uint64_t ways_revision_ = 0;
};

// fight_overlays.cpp
/// The next seconds of the previewed fight, the same before the last edit, and why each turret has its target.
void draw_fight_overlays(const Preview& preview, const View& view, const Sketch& sketch);

} // namespace wd
