#pragma once

#include "editor/balance/ranking.hpp"
#include "editor/balance/study.hpp"

namespace wd {

// The lab's charts. Each returns the part that was clicked, if any.

/// The teams' shares from the two ends, with their intervals below. A notch shows team 1's share in `baseline`.
std::optional<Team> draw_win_bar(const Tally& tally, const Tally* baseline);

std::optional<std::size_t> draw_histogram(const Histogram& histogram);

/// A curve for one axis, and a heat map for two. `present` are the level's own values. Returns a point's index.
std::optional<std::size_t> draw_sweep(const Study& study, Measure measure, std::span<const float> present);

std::optional<std::size_t> draw_ranking(const Ranking& ranking);

} // namespace wd
