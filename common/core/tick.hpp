#pragma once

#include <cstdint>

namespace wd {

/// A moment or a duration of the simulation.
using Tick = std::int32_t;

inline constexpr Tick ticks_per_second = 60;
inline constexpr Tick never = 2'000'000'000;

/// Rounds to whole ticks.
constexpr Tick to_ticks(float seconds) { return static_cast<Tick>(seconds * (2 * ticks_per_second) + 1) / 2; }
constexpr float to_seconds(Tick ticks) { return static_cast<float>(ticks) / ticks_per_second; }
constexpr float per_tick(float per_second) { return per_second / ticks_per_second; }

} // namespace wd
