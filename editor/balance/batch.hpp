#pragma once

#include "common/bots/fight.hpp"
#include "editor/balance/heat.hpp"
#include "editor/balance/progress.hpp"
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

    // The fights have the numbers `first`, `first + stride` and so on.
    std::int64_t first = 0;
    int stride = 1;

    bool operator==(const Batch&) const = default;
};

/// How many fights give a useful figure in a few seconds.
constexpr int usual_fights(Mode mode) { return mode == Mode::siege ? 100 : 1000; }

/// The start of the batch's fight at `index`, which can be watched as well as counted.
Fight fight_of(const Batch& batch, const SharedContent& content, int index);

struct FightLog {
    Tally tally;
    std::vector<HeatSample> heat_samples;
};

/// Is given the fights in their order, one at a time, on any thread.
using OnFight = std::function<void(FightLog&)>;

/// The result depends on neither the number of threads nor their timing. Stopped, it holds exactly its first fights.
Tally run_batch(const Batch& batch, const SharedContent& content, Progress& progress, const OnFight& on_fight = {});
Tally run_batch(const Batch& batch, const SharedContent& content);

} // namespace wd
