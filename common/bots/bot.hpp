#pragma once

#include "common/bots/memory.hpp"
#include "common/bots/traits.hpp"
#include "common/sim/view.hpp"

namespace wd {

/// Plays one wizard from its team's view. It is a plain value, so it forks with a fight.
class Bot {
public:
    Bot(BotKind kind, std::size_t wizard, std::uint64_t seed)
        : kind_(kind), wizard_(wizard), random_(seed, wizard + 1), lane_lot_(seed) {}

    /// Call it every `think_interval` ticks, and use the result's `held()` in between.
    Input decide(const View& view, const FogMemory& fog_memory, const Content& content);

    const BotMemory& memory() const { return memory_; }

    bool operator==(const Bot&) const = default;

private:
    BotKind kind_;
    std::size_t wizard_;
    Random random_;
    std::uint64_t lane_lot_;
    UnitId life_;
    BotMemory memory_;
};

} // namespace wd
