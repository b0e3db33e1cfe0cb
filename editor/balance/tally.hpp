#pragma once

#include "common/sim/world.hpp"

#include <map>

namespace wd {

struct SpellTally {
    std::int64_t casts = 0;
    std::int64_t hits = 0;
    std::int64_t damage_hundredths = 0;
    bool operator==(const SpellTally&) const = default;
};

/// What a number of fights came to. It holds only whole numbers, so the order of adding does not matter.
struct Tally {
    std::int64_t fights = 0;
    std::int64_t ticks = 0;
    PerTeam<std::int64_t> wins; ///< The neutral team's are the draws.
    std::int64_t storm_endings = 0;
    std::map<Tick, std::int64_t> lengths; ///< How many fights lasted each number of ticks.
    std::array<SpellTally, max_table_rows> spells{};

    /// Call it after every tick of a fight, the last included.
    void record(const World& world) {
        if (!world.events.empty()) record_events(world);
        if (world.match.is_decided()) record_ending(world);
    }

    void add(const Tally& other);

    float median_seconds() const;
    double share(std::int64_t count) const {
        return fights > 0 ? static_cast<double>(count) / static_cast<double>(fights) : 0;
    }

    bool operator==(const Tally&) const = default;

private:
    void record_events(const World& world);
    void record_ending(const World& world);
};

struct Interval {
    double low;
    double high;
};

/// Wilson's 95% interval for a share.
Interval confidence_interval(std::int64_t count, std::int64_t total);

} // namespace wd
