#pragma once

#include "editor/ui/lab/lab.hpp"

// Each fills the ImGui window that is open, and has a file of its own.
namespace wd {

void draw_fights(UiContext& ui, Lab& lab);
void draw_sweeps(UiContext& ui, Lab& lab);
void draw_tuner(UiContext& ui, Lab& lab);

/// `is_live` is whether bots fight after each edit.
void draw_win_rate(UiContext& ui, Lab& lab, bool is_live);

/// The controls and the plot of a preview that is on.
void draw_timeline(UiContext& ui, Preview& preview);

} // namespace wd
