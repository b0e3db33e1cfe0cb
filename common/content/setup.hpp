#pragma once

#include "common/content/pack.hpp"

#include <span>

namespace wd {

/// An override that could not be applied.
struct RefusedOverride {
    std::string path;
    std::string reason;
};

/// A level and each team's rules, with every override applied. The tables have the same rows for every team.
struct Setup {
    Level level;
    PerTeam<Rules> rules;
    std::vector<RefusedOverride> refused;

    /// What belongs to no team: trees, the match, neutral turrets and monsters.
    const Rules& shared() const { return rules[Team::neutral]; }
};

/// Whether a value of the rules, such as `tree.width`, cannot differ by team.
bool has_one_value_for_all(std::string_view path);

/// Applies the level's own overrides and then `extra`. Within each, a team's own value wins over one for both teams.
Setup resolve(Pack pack, std::span<const Override> extra = {});

/// A placed turret's type with its own stats laid over it, or nothing if the rules lack the type.
std::optional<TurretType> stats_of(const Turret& turret, const Setup& setup);

// What these block. Their sizes are in the rules.
Rect bounds_of(const Tree& tree, const Setup& setup);
Rect bounds_of(const Turret& turret, const Setup& setup);
Rect bounds_of(const Core& core, const Setup& setup);

} // namespace wd
