#pragma once

#include "common/core/enum.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace wd {

enum class Team : std::uint8_t { neutral, one, two };

inline constexpr std::array playing_teams{Team::one, Team::two};
inline constexpr std::array all_teams{Team::neutral, Team::one, Team::two};
template <> inline constexpr std::size_t count_of<Team> = all_teams.size();
inline constexpr int max_team_size = 4;
inline constexpr int max_wizards = 2 * max_team_size;

constexpr int number_of(Team team) { return static_cast<int>(team); }
constexpr Team opponent(Team team) { return team == Team::one ? Team::two : Team::one; }

/// One value for each team, the neutral one included.
template <class T> struct PerTeam {
    std::array<T, 3> values{};

    T& operator[](Team team) { return values[static_cast<std::size_t>(team)]; }
    const T& operator[](Team team) const { return values[static_cast<std::size_t>(team)]; }
    bool operator==(const PerTeam&) const = default;
};

} // namespace wd
