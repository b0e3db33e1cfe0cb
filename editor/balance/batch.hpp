#pragma once

#include "common/bots/fight.hpp"
#include "editor/balance/tally.hpp"

#include <functional>

namespace wd {

/// Many bot fights on one level. A fight is one round of a duel, or one siege.
struct Batch {
    int fights = 1000;
    std::uint64_t seed = 1;
    int threads = 0; ///< 0 uses every core.
    BotKind team_one;
    BotKind team_two;
};

/// The start of the batch's fight number `index`, which can be watched as well as counted.
Fight fight_of(const Batch& batch, const SharedContent& content, int index);

/// Is told how many fights are done, from any thread, and returns false to stop. What is finished still counts.
using Progress = std::function<bool(int done)>;

/// The result depends on neither the number of threads nor their timing.
Tally run_batch(const Batch& batch, const SharedContent& content, const Progress& progress = {});

} // namespace wd
