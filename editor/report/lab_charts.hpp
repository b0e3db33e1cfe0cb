#pragma once

#include "editor/balance/ranking.hpp"
#include "editor/balance/study.hpp"
#include "editor/report/chart.hpp"

// The lab's charts, for the editor and for reports. A chart must not outlive the study or ranking that it shows.
namespace wd {

/// Each team's wins from its own end, over their 95% intervals. A pointer marks team 1's wins in `baseline`.
/// The items are the outcomes, in the order of `all_teams`.
Chart win_chart(const Tally& tally, const Tally* baseline = nullptr, std::string_view title = "Who wins");

/// The items are the bins.
Chart length_chart(const Histogram& histogram);

/// A curve for a study with one axis, and a heat map for two. `current` are the level's own values, to mark.
/// The items are the study's points.
Chart sweep_chart(const Study& study, Measure measure, std::span<const float> current = {});

/// The items are the influences.
Chart ranking_chart(const Ranking& ranking);

} // namespace wd
