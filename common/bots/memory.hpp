#pragma once

#include "common/core/random.hpp"
#include "common/sim/units.hpp"
#include "common/space/route.hpp"

namespace wd {

/// What a bot remembers of one enemy wizard.
struct Track {
    Vec2 velocity{}; ///< Smoothed, since nobody follows a change of direction at once.
    Tick seen_at = -never / 2;
    Tick noticed_at = 0;

    bool operator==(const Track&) const = default;
};

/// A hostile ball or area in sight, and when the bot will react to it.
struct Sighting {
    std::uint16_t serial = 0;
    Tick noticed_at = 0;

    bool operator==(const Sighting&) const = default;
};

inline constexpr std::size_t max_sightings = 12;

/// All that a bot carries from one decision to the next. It is wiped for each new life.
struct BotMemory {
    std::array<Track, max_wizards> tracks{};
    std::array<Sighting, max_sightings> sightings{};
    std::size_t sighting_count = 0;

    Vec2 last_known{}; ///< Where an enemy last was, or where its ball came from.
    Tick last_known_until = -1;

    Route route;
    Vec2 heading{};
    Vec2 search_point{};
    int searches = 0;
    Tick search_until = -1;
    Vec2 stall_point{}; ///< Where it has been stuck since `stalled_since`.
    Tick stalled_since = never;
    Vec2 resolved_goal{};
    Tick resolved_until = -1;
    bool travelling = false;

    float strafe = 1;
    Tick strafe_until = 0;
    Tick next_cast_at = 0;
    Tick flee_until = -1;
    bool resting = false; ///< It is saving up mana or health.
    bool cornered = false;
    bool scouting = false; ///< It is paying for a wide view, with no enemy to look at.
    bool fetching = false; ///< It is on its way back to meet its wave.
    std::optional<std::size_t> objective;
    std::optional<std::size_t> lane;
    std::uint64_t lane_lot = 0; ///< Ranks lanes of equal length. The bots of one fight all have the same.

    bool operator==(const BotMemory&) const = default;
};

} // namespace wd
