#pragma once

#include "common/content/field_ref.hpp"
#include "common/content/level.hpp"
#include "common/content/rules.hpp"

// A path names one value: `wizard.speed`, `spells.red.radius`, `turrets.0.x`.
namespace wd {

/// Throws an Error that names the unknown part and offers the nearest known one.
FieldRef find_field(Rules& rules, std::string_view path);
FieldRef find_field(Level& level, std::string_view path);

/// A path as `--set` takes it, with any `level.`, `team1.` or `team2.` taken off its front.
struct ScopedPath {
    explicit ScopedPath(std::string_view path);

    bool of_level = false;
    Team team = Team::neutral; ///< Neutral for a value of both teams.
    std::string_view rest;
};

/// As in `team1.wizard.speed`. For the neutral team it is the path itself.
std::string path_for(Team team, std::string_view path);

/// Reads `PATH=VALUE`.
Override parse_override(std::string_view text);

/// Throws unless both halves are text that a file can hold. Whether the path exists depends on the rules.
void check_override(Override& change);

} // namespace wd
