#pragma once

#include "editor/balance/statistics.hpp"
#include "editor/balance/study.hpp"
#include "editor/report/colors.hpp"

namespace wd {

/// The colour of each point of a sweep, in the editor and in a report alike.
class Shading {
public:
    Shading(std::span<const Study::Point> points, Measure measure) : measure_(measure) {
        for (const Study::Point& point : points) {
            if (point.tally.fights == 0) continue;
            const double value = estimate(point.tally, measure).value;
            least_ = std::min(least_, value);
            most_ = std::max(most_, value);
        }
    }

    Color operator()(const Tally& tally) const {
        if (tally.fights == 0) return {14, 17, 22};
        if (measure_ <= Measure::team2)
            return lead_color(100 * tally.share(tally.wins[Team::one] - tally.wins[Team::two]));
        // Short of the palest, so that white figures can be read on it.
        return heat_color(
            static_cast<float>(0.6 * (estimate(tally, measure_).value - least_) / std::max(most_ - least_, 1e-6)));
    }

private:
    Measure measure_;
    double least_ = infinity;
    double most_ = -infinity;
};

} // namespace wd
