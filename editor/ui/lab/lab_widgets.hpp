#pragma once

#include "editor/report/findings.hpp"
#include "editor/ui/lab/lab.hpp"

// What the lab's panels share.
namespace wd {

/// A text that can be clicked.
bool link(std::string_view words, Color color, std::string_view help);

/// A button that starts a job, or its progress with a button that stops it. Returns whether to start.
bool start_button(const char* label, Worker& worker, bool is_main);

/// A part of the present panel, left of the next. With no width it takes the rest.
void column(const char* id, float width, const std::function<void()>& fill);

/// Puts a level that the lab has measured in place of the open one, as one step. That level has the Fights tab's team
/// size and spells in it.
void apply_measured(UiContext& ui, Lab& lab, std::string_view cause, const std::function<Level()>& measured);

/// What else than the varied values is written with them, and where those do not reach.
void draw_remarks(const Experiment& experiment, const Names& remarks);

/// Asks for a file, and writes a page, a sheet or JSON by its ending.
void export_findings(UiContext& ui, const std::function<Findings()>& make);
void export_win_rate(UiContext& ui, Lab& lab);

} // namespace wd
