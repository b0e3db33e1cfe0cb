#pragma once

#include "editor/balance/batch.hpp"

namespace wd {

/// A level and who fights on it: what every sweep, ranking and tuning starts from.
struct Experiment {
    std::string title;
    Pack pack;
    Overrides changes;
    Batch batch;

    /// With `more` on top of the changes. Throws an Error if one is refused or the level cannot be played.
    SharedContent content(std::span<const Override> more = {}) const {
        Overrides all = changes;
        all.insert(all.end(), more.begin(), more.end());
        return playable_content(pack, title, all);
    }
};

} // namespace wd
