#include "common/space/route.hpp"

namespace wd {
namespace {

constexpr float arrival = 1.F / 16;

} // namespace

Vec2 Route::steer(const Ground& ground, const Trip& trip, int& budget) {
    if (!is_stale(ground, trip)) {
        pass_corners(ground, trip);
        const Vec2 target = point(next_, trip);
        const bool used_up = !whole_ && next_ + 1 == count_;
        const Vec2 ahead = trip.at + limited(target - trip.at, 2 * trip.stride);
        if (!used_up && is_clear(ground, trip, ahead)) return target;
    }
    if (budget <= 0) return trip.at;
    plan(ground, trip, budget);
    pass_corners(ground, trip);
    return point(next_, trip);
}

bool Route::is_clear(const Ground& ground, const Trip& trip, Vec2 to) const {
    const auto forbids = [&](const Threat& threat) {
        return threat.is_crossed(trip.at, to, true, within(end_, threat.at, threat.range + 4));
    };
    return (exposed_ || std::ranges::none_of(trip.threats, forbids)) &&
           !ground.obstacle_between(trip.at, to, trip.half);
}

bool Route::is_stale(const Ground& ground, const Trip& trip) const {
    if (planned_at_ > trip.now) return true;
    const float drift = length_squared(trip.goal - goal_);
    if (drift > square(20) && drift > 0.09F * length_squared(trip.goal - trip.at)) return true;
    const Tick age = trip.now - planned_at_;
    if (end_ != goal_ && drift > square(4) && age >= ticks_per_second / 2) return true;
    // A fallen obstacle may have opened a shorter way.
    const bool roundabout = cut_off_ || next_ + 1 < count_;
    return roundabout && ground.version() != ground_version_ && age >= ticks_per_second;
}

void Route::plan(const Ground& ground, const Trip& trip, int& budget) {
    const Vec2 end = ground.settle(trip.goal, trip.half, trip.at);
    // With the goal deep under fire, a long way round would save little.
    const auto covers_end = [&](const Threat& threat) { return within(end, threat.at, 0.8F * threat.range); };
    exposed_ = std::ranges::any_of(trip.threats, covers_end);
    PathResult path{};
    if (!exposed_) {
        path = find_path(ground, trip.at, end, trip.half, points_, trip.threats);
        budget -= path.tests;
        exposed_ = path.outcome != PathOutcome::reached && !trip.threats.empty();
    }
    if (exposed_) {
        path = find_path(ground, trip.at, end, trip.half, points_);
        budget -= path.tests;
    }
    if (path.length == 0) points_[0] = trip.at;
    goal_ = trip.goal;
    end_ = path.end;
    planned_at_ = trip.now;
    ground_version_ = ground.version();
    count_ = static_cast<std::uint8_t>(bounded<std::size_t>(path.length, 1, points_.size()));
    next_ = 0;
    whole_ = path.length <= points_.size();
    cut_off_ = path.outcome != PathOutcome::reached;
}

void Route::pass_corners(const Ground& ground, const Trip& trip) {
    for (; next_ + 1 < count_; ++next_) {
        const Vec2 corner = points_[next_];
        if (within(trip.at, corner, arrival)) continue;
        if (!within(trip.at, corner, 2 * trip.stride + 16)) return;
        const Vec2 beyond = corner + limited(point(next_ + 1, trip) - corner, 4 * trip.stride + 32);
        if (!is_clear(ground, trip, beyond)) return;
    }
}

/// The last leg follows the goal as it moves.
Vec2 Route::point(std::size_t index, const Trip& trip) const {
    return whole_ && index + 1 == count_ && end_ == goal_ ? trip.goal : points_[index];
}

} // namespace wd
