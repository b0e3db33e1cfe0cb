#pragma once

#include "editor/balance/ranking.hpp"
#include "editor/balance/study.hpp"

namespace wd {

// Each returns a figure of HTML.

std::string win_chart(const std::vector<std::pair<std::string, Tally>>& bars);
std::string length_chart(const Tally& tally);
std::string curve_chart(const Study& study, Measure measure);
std::string grid_chart(const Study& study, Measure measure);
std::string influence_chart(const Ranking& ranking);

// map_chart.cpp

/// The arena, and then each heat map if there are any.
std::string map_charts(const Content& content, const Heat& heat);

} // namespace wd
