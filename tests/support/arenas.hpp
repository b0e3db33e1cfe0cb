#pragma once

#include "common/content/pack.hpp"
#include "common/core/random.hpp"

// Levels made from a seed.
namespace wd {

enum class Walls : std::uint8_t { rocks, trees };

inline constexpr float maze_cell = 180;

/// A maze with one way between any two of its cells, and the teams in opposite corners.
Pack make_maze(std::uint64_t seed, int cells, Walls walls);

/// Overlapping trees and rocks, and a few sealed pockets, under the standard rules.
Pack make_thicket(std::uint64_t seed);

/// Shuts a point in with four rocks.
void seal(Level& level, Vec2 centre, float half);

/// `crossing` with one more turret for team 1, the first of the list, near the middle.
Pack make_lopsided();

/// A playable level with that many trees and rocks, about 64 units apart.
Pack make_large_level(std::uint64_t seed, int objects);

} // namespace wd
