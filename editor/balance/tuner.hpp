#pragma once

#include "editor/balance/experiment.hpp"
#include "editor/balance/goal.hpp"
#include "editor/balance/parameters.hpp"

namespace wd {

inline constexpr std::size_t max_tuned_values = 12;

struct Tuning {
    enum class Verdict : std::uint8_t { already_met, reached, out_of_reach, stopped };

    Verdict verdict = Verdict::stopped;
    std::vector<Goal> goals;
    std::vector<Parameter> parameters; ///< With the values from before.
    std::vector<float> values;         ///< The best that were found.
    Tally before;                      ///< On the same fights as `after`, unless it was stopped.
    Tally after;                       ///< On seeds that the search has not seen, unless it was stopped.
    std::int64_t fights = 0;

    // A batch of `after.fights` on this level and seed gives `after` again.
    Level level;
    std::uint64_t seed = 0;
    Names remarks;
};

/// Searches for the values that meet the goals with the least change. It runs about 30 to 60 times the batch's fights,
/// of which the last 20 times confirm and compare. If that fails, it searches once more with little regard for the size
/// of the change. The result depends only on the inputs.
Tuning tune(const Experiment& experiment, std::span<const ParameterBounds> varied, std::span<const Goal> goals,
            Progress& progress);

} // namespace wd
