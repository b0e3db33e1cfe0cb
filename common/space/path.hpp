#pragma once

#include "common/space/ground.hpp"
#include "common/space/threat.hpp"

#include <span>

namespace wd {

/// One search weighs at most this many corners of obstacles, and tests at most this many straight walks.
inline constexpr int max_path_corners = 1024;
inline constexpr int max_path_tests = 6000;

enum class PathOutcome : std::uint8_t {
    reached,
    sealed,  ///< There is no way. The path ends as near as the search came.
    gave_up, ///< The search met its cap. The path ends as near as it came.
};

struct PathResult {
    PathOutcome outcome;
    std::size_t length; ///< Points in the whole path, after the start. It may be more than fitted.
    Vec2 end;
    int tests; ///< The work that it took.
};

/// The shortest way inside the arena for a body. As many of its first points as fit go into `points`. It keeps out of
/// reach of the first 32 threats.
PathResult find_path(const Ground& ground, Vec2 from, Vec2 to, Vec2 half, std::span<Vec2> points,
                     std::span<const Threat> threats = {});

} // namespace wd
