#pragma once

#include "common/sim/content.hpp"

namespace wd {

/// How the designer wants the teams to differ from the level as it is saved.
struct Matchup {
    int team_size = 0;     ///< 0 is the level's own.
    PerTeam<Names> barred; ///< Spells of the loadout that a team does without.

    /// The same as `--set` would take.
    Overrides overrides(const Content& content) const;

    bool operator==(const Matchup&) const = default;
};

} // namespace wd
