#pragma once

#include "common/space/terrain.hpp"

#include <span>

namespace wd {

// Past these, a tick could not be kept short.
inline constexpr std::size_t max_turrets = 1000;
inline constexpr std::size_t max_cores = 16;
inline constexpr std::size_t max_lanes = 16;
inline constexpr std::size_t max_camps = 64;
inline constexpr std::size_t max_spawn_zones = 256;

// Past these, the lanes or the camps share what room there is.
inline constexpr std::size_t max_minions_per_team = 192;
inline constexpr std::size_t max_monsters = 256;

enum class Severity : std::uint8_t { warning, error };

struct LevelFile;

struct Problem {
    Severity severity;
    std::string where; ///< As in a refusal: `turrets[1].type`.
    std::string message;
    std::string_view list; ///< The key of the level's list that holds the object; empty if it is about none.
    std::size_t index = 0;
};

/// What makes a level unplayable or doubtful, errors first.
std::vector<Problem> find_problems(const Setup& setup, const Terrain& terrain);

/// If the level's rule set did not load, that is the one problem, since the others would follow from it.
std::vector<Problem> find_problems(const LevelFile& source);

/// The same for a rule set on its own.
std::vector<Problem> find_problems(const Rules& rules);

bool has_error(std::span<const Problem> problems);

/// `error: turrets[1].type: what is wrong`
std::string describe(const Problem& problem);

/// Throws an Error that lists the level's errors, each after `source_name`.
void require_playable(std::span<const Problem> problems, const std::string& source_name);

} // namespace wd
