#pragma once

#include "common/gfx/camera.hpp"
#include "common/play/hud_painter.hpp"
#include "common/sim/view.hpp"

namespace wd {

// The parts of the HUD that players, spectators and replays all have.

/// The score, the clock and the names by seat, at the top.
void draw_scoreboard(const HudPainter& painter, const Rect& screen, const View& view, const Content& content,
                     const Names& names);

/// Name tags over the wizards that people play, except the one in `own_seat`.
void draw_names(const HudPainter& painter, const Camera& camera, const View& view, const Names& names,
                std::size_t own_seat);

struct Banner {
    std::string title;
    std::string detail;
    Color color = palette::white;
};

/// The countdown, or the round's result for the view's team. Otherwise it is empty.
Banner banner_of(const View& view);
void draw_banner(const HudPainter& painter, const Rect& screen, const Banner& banner);

} // namespace wd
