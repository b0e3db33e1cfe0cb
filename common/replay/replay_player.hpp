#pragma once

#include "common/replay/replay.hpp"

#include <map>
#include <memory>

namespace wd {

/// A place in a replay, and what there was to see there.
class ReplayPlayer {
public:
    explicit ReplayPlayer(std::unique_ptr<Replay> replay);

    /// Plays on. The view then holds the events that were passed.
    void advance(float ticks);
    void seek(double tick);
    /// One of the replay's teams, or the neutral one for all that they saw together.
    void look_through(Team team);

    const Replay& replay() const { return *replay_; }
    double tick() const { return tick_; }
    Team eyes() const { return eyes_; }
    const Content& content() const { return *content_; }
    const View& view() const { return view_; }
    const FallenSet& fallen() const { return fallen_; }

private:
    void show(double events_after);
    void show_track(Team team, double events_after, View& view);

    std::unique_ptr<Replay> replay_;
    std::map<std::size_t, Replay::Passage> passages_; ///< The present one and the next.
    double tick_;
    Team eyes_ = Team::neutral;
    SharedContent content_;
    View view_;
    FallenSet fallen_;
};

} // namespace wd
