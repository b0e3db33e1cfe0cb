#pragma once

#include "editor/ui/lab/lab.hpp"

// Choosing the numbers that a sweep or the tuner varies.
namespace wd {

/// Lets the designer choose values and their bounds, up to `most` of them.
void edit_bounds(UiContext& ui, Lab& lab, std::vector<ParameterBounds>& chosen, std::size_t most, bool with_steps);

/// Items for a value's context menu, which send it to the sweep or to the tuner.
void draw_lab_items(UiContext& ui, Lab& lab, const std::string& path);

/// Makes that value the sweep's one axis, and shows the tab.
void sweep_value(UiContext& ui, Lab& lab, const std::string& path, bool with_twin = true);

} // namespace wd
