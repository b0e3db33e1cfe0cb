#pragma once

#include "editor/balance/batch.hpp"
#include "editor/balance/parameters.hpp"

namespace wd {

/// A level and who fights on it: what every sweep, ranking and tuning starts from.
struct Experiment {
    std::string title;
    Pack pack;
    Overrides changes; ///< As from `--set`: they come after the level's own, and so replace a team's own values too.
    Batch batch;

    /// The level with the changes and the parameters' values written into it. The lab plays nothing else, so a level
    /// that is saved from here gives the figures that were measured. Throws an Error for a change that is refused.
    Level level_with(std::span<const Parameter> parameters = {}, std::span<const float> values = {}) const;

    /// Throws an Error if it cannot be played.
    SharedContent content_of(Level level) const { return playable_content({std::move(level), pack.rules}, title); }

    SharedContent content(std::span<const Parameter> parameters = {}, std::span<const float> values = {}) const {
        return content_of(level_with(parameters, values));
    }
};

} // namespace wd
