#pragma once

#include "editor/report/lab_charts.hpp"

#include <optional>
#include <string_view>

namespace wd {

/// Draws a chart as an ImGui item, and returns the index of the chart's item that was clicked, if any.
/// `click_hint` ends the tooltips, and says what a click does.
std::optional<std::size_t> draw_chart(const Chart& chart, std::string_view click_hint);

} // namespace wd
