#pragma once

#include "editor/balance/statistics.hpp"

namespace wd {

/// A range that a measure should be in.
struct Goal {
    Measure measure = Measure::team1;
    float low = 47;
    float high = 53;

    /// Within 3 points of a percentage, or 5% of a length.
    static Goal near(Measure measure, float value);

    bool is_met(const Tally& tally) const;

    /// How far a value is from safely inside, where 1 is about the way from the middle of a usual goal to its edge.
    double miss(double value) const;
};

/// Reads `team1=50`, `length=40:60`, or with an open end `draws=:3`.
Goal parse_goal(std::string_view text);

/// `Team 1 wins 47 to 53%`
std::string describe(const Goal& goal);

} // namespace wd
