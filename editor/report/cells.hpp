#pragma once

#include "common/core/text.hpp"
#include "editor/balance/experiment.hpp"
#include "editor/balance/statistics.hpp"
#include "editor/exchange/sheet.hpp"

#include <fmt/core.h>

namespace wd {

// Formatting that the findings of studies, rankings and tunings share.

inline Cell figure(double value, int places = 1) { return {fmt::format("{:.{}f}", value, places), true}; }
inline Cell exact(float value) { return {format_number(value), true}; }

inline Cell interval(const Estimate& estimate) {
    return {fmt::format("{:.1f} to {:.1f}", estimate.low, estimate.high), true};
}

inline std::string title_with_unit(Measure measure) {
    return fmt::format("{}, {}", title_of(measure), trimmed(unit_of(measure)));
}

inline std::vector<Cell> header(std::initializer_list<std::string_view> titles) {
    std::vector<Cell> row;
    for (const std::string_view title : titles) row.push_back({std::string(title)});
    return row;
}

inline std::string describe(const Experiment& experiment) {
    std::string line = fmt::format("Bots: {} against {}. Seed {}.", to_string(experiment.batch.team_one),
                                   to_string(experiment.batch.team_two), experiment.batch.seed);
    for (const Override& change : experiment.changes) line += fmt::format(" {}={}", change.path, change.value);
    return line;
}

} // namespace wd
