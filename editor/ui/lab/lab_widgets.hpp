#pragma once

#include "editor/report/findings.hpp"
#include "editor/ui/app/editor.hpp"

namespace wd {

// What the lab's panels share.

/// A text that can be clicked.
bool link(std::string_view words, Color color, std::string_view help);

/// A button that starts a job, or its progress with a button that stops it. Returns whether to start.
bool start_button(const char* label, Worker& worker, bool is_main);

/// A part of the present panel, left of the next. With no width it takes the rest.
void column(const char* id, float width, const std::function<void()>& fill);

/// Puts a level that the lab has measured in place of the open one, as one step. That level has the Fights tab's team
/// size and spells in it.
void apply_measured(Editor& editor, std::string label, const std::function<Level()>& measured);

/// What else than the varied values is written with them, and where those do not reach.
void draw_remarks(const Experiment& experiment, const Names& remarks);

// lab_watching.cpp
/// Previews the next fight of the live batch that passes the test, after the one on show.
void watch_next(Editor& editor, const std::function<bool(const Tally&)>& test);

/// Previews the fight of the live batch with the highest score.
void watch_best(Editor& editor, const std::function<double(const Tally&)>& score);

// lab_bounds.cpp
/// Lets the designer choose values and their bounds, up to `most` of them.
void edit_bounds(Editor& editor, std::vector<Bounds>& chosen, std::size_t most, bool with_steps);

/// Items for a value's context menu, which send it to the sweep or to the tuner.
void draw_lab_items(Editor& editor, const std::string& path);
void sweep_value(Editor& editor, const std::string& path, bool with_twin = true);

// lab_export.cpp
/// Asks for a file, and writes a page, a sheet or JSON by its ending.
void export_findings(Editor& editor, const std::function<Findings()>& make);
void export_win_rate(Editor& editor);

} // namespace wd
