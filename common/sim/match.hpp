#pragma once

#include "common/content/state_field.hpp"
#include "common/sim/content.hpp"

namespace wd {

WD_ENUM(Phase, countdown, fighting, round_over, match_over,
        scripted) // A scenario: no rounds, storm or waves, and everyone respawns.

/// How long a finished round stays on show.
inline constexpr Tick round_pause = 3 * ticks_per_second;

#define WD_MATCH_STATE(FIELD) \
    FIELD(Phase, phase, Phase::countdown, bound::Any{}, sent::Often{}, all) \
    FIELD(Team, winner, Team::neutral, bound::Any{}, sent::Often{}, all) /* Of the last round; neutral for a draw. */ \
    FIELD(int, round, 1, bound::count, sent::often(0, 1), all) \
    FIELD(PerTeam<int>, wins, {}, bound::count, sent::often(0, 1), all) /* The neutral team's are the draws. */ \
    FIELD(Tick, started_at, 0, bound::Moment{}, sent::often(0, 6), all) /* This round's fighting. */ \
    FIELD(Tick, ended_at, never, bound::Moment{}, sent::often(0, 6), all)

/// The state of the match, which everybody knows.
struct Match {
    WD_STATE(Match, void, WD_MATCH_STATE, WHOLE)

    bool is_decided() const { return phase == Phase::round_over || phase == Phase::match_over; }

    /// How long this round has been fought. It is negative in the countdown.
    Tick clock(Tick now) const { return std::min(now, ended_at) - started_at; }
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
