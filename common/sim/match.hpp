#pragma once

#include "common/core/tick.hpp"
#include "common/sim/content.hpp"

namespace wd {

enum class Phase : std::uint8_t {
    countdown,
    fighting,
    round_over,
    match_over,
    scripted, ///< A scenario: no rounds, storm or waves, and everyone respawns.
};

/// How long a finished round stays on show.
inline constexpr Tick round_pause = 3 * ticks_per_second;

/// The state of the match, which everybody knows.
struct Match {
    Phase phase = Phase::countdown;
    Team winner = Team::neutral; ///< Of the round that just ended; neutral for a draw.
    int round = 1;
    PerTeam<int> wins;   ///< The neutral team's are the draws.
    Tick started_at = 0; ///< When this round's fighting began, or will.
    Tick ended_at = never;

    bool is_decided() const { return phase == Phase::round_over || phase == Phase::match_over; }

    /// How long this round has been fought. It is negative in the countdown.
    Tick clock(Tick now) const { return std::min(now, ended_at) - started_at; }

    bool operator==(const Match&) const = default;
};

/// The radius of the storm's ring about the arena's centre, or nothing while there is no storm.
inline std::optional<float> storm_radius(const Match& match, Tick now, const Content& content) {
    const MatchRules& rules = content.shared().match;
    const Tick elapsed = match.clock(now) - to_ticks(rules.storm_start);
    if (elapsed < 0 || content.level().mode != Mode::duel || match.phase == Phase::scripted) return std::nullopt;
    const Tick duration = to_ticks(rules.storm_time);
    if (elapsed >= duration) return 0;
    return length(content.terrain.bounds().size()) / 2 * static_cast<float>(duration - elapsed) /
           static_cast<float>(duration);
}

} // namespace wd
