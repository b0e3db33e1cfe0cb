#pragma once

#include "editor/balance/experiment.hpp"
#include "editor/balance/parameters.hpp"

namespace wd {

inline constexpr std::size_t max_study_points = 10'000;

/// One part of a study that is spread over machines: every fight whose number leaves `index - 1` over `count`.
struct Shard {
    int index = 1;
    int count = 1;

    int fights_of(int total) const { return (total + count - index) / count; }
};

/// Reads `I/N`.
Shard parse_shard(std::string_view text);

/// The same batch at each point of a grid of values. With no axis it is one plain batch.
struct Study {
    /// Lays out the points. Throws an Error if the level cannot be played as it is, or an axis is wrong.
    Study(Experiment from, std::vector<ParameterBounds> varied);

    struct Point {
        std::vector<float> values;
        Tally tally;
        std::string refusal; ///< Why the level cannot be played with these values.
    };

    Experiment experiment;
    SharedContent content; ///< With nothing varied.
    std::vector<ParameterBounds> axes;
    std::vector<Parameter> parameters;
    Names remarks;
    std::vector<std::vector<float>> values; ///< Along each axis.
    std::vector<Point> points;              ///< The last axis changes fastest.
    Heat heat;                              ///< Only with no axis.
    double seconds = 0;

    /// Null for a point that cannot be played, which then has its refusal.
    SharedContent content_at(Point& point) const;

    /// Goes on until each point has the shard's part of the first `fights`, and calls `on_point` after each.
    void run(int fights, Shard shard, Progress& progress, const std::function<void(std::size_t)>& on_point = {});

    bool is_complete(Shard shard = {}) const;
};

} // namespace wd
