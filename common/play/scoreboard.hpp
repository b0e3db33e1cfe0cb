#pragma once

#include "common/gfx/camera.hpp"
#include "common/play/pen.hpp"
#include "common/sim/view.hpp"

namespace wd {

// The parts of the HUD that players, spectators and replays all have.

/// The score, the clock and the names by seat, at the top.
void draw_scoreboard(const Pen& pen, const Rect& screen, const View& view, const Content& content, const Names& names);

/// Over each wizard that a person plays, but for the one in `own_seat`.
void draw_names(const Pen& pen, const Camera& camera, const View& view, const Names& names, std::size_t own_seat);

struct Banner {
    std::string title;
    std::string detail;
    Color color = palette::white;
};

/// The countdown or the round's result, as the view's team takes it. Otherwise it is empty.
Banner banner_of(const View& view);
void draw_banner(const Pen& pen, const Rect& screen, const Banner& banner);

} // namespace wd
