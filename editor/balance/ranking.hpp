#pragma once

#include "editor/balance/experiment.hpp"
#include "editor/balance/parameters.hpp"
#include "editor/balance/statistics.hpp"

namespace wd {

/// What raising one value by a quarter does. A value of the rules is raised for team 1 alone.
struct Influence {
    Parameter parameter;
    float raised = 0;
    Estimate wins;   ///< Points of team 1's win rate.
    Estimate length; ///< Seconds of the mean length.
    int fights = 0;
};

struct Ranking {
    std::vector<Influence> influences; ///< The greatest first.
    std::size_t screened = 0;          ///< How many values were tried.
};

/// Screens every value that is in play with a small batch, and measures the leaders again on fresh seeds, so that
/// luck in the screening does not flatter them. Stopped, it gives the best that it has.
Ranking rank_values(const Experiment& experiment, Progress& progress);

} // namespace wd
