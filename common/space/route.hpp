#pragma once

#include "common/space/path.hpp"

#include <array>

namespace wd {

/// A body on its way somewhere.
struct Trip {
    Vec2 at;
    Vec2 half;
    Vec2 goal;
    float stride; ///< How far it walks before it asks again.
    Tick now;
    std::span<const Threat> threats; ///< To go round, if there is a way round.
};

/// Follows a path to a goal that may move, and searches again only when it must. Minions, bots and click-to-move all
/// steer with it.
class Route {
public:
    /// The point to walk straight at. A search happens only while `budget` is positive, and takes its tests from it.
    Vec2 steer(const Ground& ground, const Trip& trip, int& budget);

    /// Whether the last search found no way to the goal, or to the free ground nearest to it.
    bool is_cut_off() const { return cut_off_; }

    /// Whether it leads through fire, for want of another way.
    bool is_exposed() const { return exposed_; }

    /// What the last search was for.
    Vec2 goal() const { return goal_; }

    /// Where the path ends.
    Vec2 end() const { return end_; }

    bool operator==(const Route&) const = default;

private:
    bool is_clear(const Ground& ground, const Trip& trip, Vec2 to) const;
    bool is_stale(const Ground& ground, const Trip& trip) const;
    void plan(const Ground& ground, const Trip& trip, int& budget);
    void pass_corners(const Ground& ground, const Trip& trip);
    Vec2 point(std::size_t index, const Trip& trip) const;

    std::array<Vec2, 8> points_{};
    Vec2 goal_{};
    Vec2 end_{};
    Tick planned_at_ = never;
    std::uint32_t ground_version_ = 0;
    std::uint8_t count_ = 0;
    std::uint8_t next_ = 0;
    bool whole_ = true; ///< False if the path goes on past `points_`.
    bool cut_off_ = false;
    bool exposed_ = false;
};

} // namespace wd
