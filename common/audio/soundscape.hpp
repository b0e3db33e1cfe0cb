#pragma once

#include "common/audio/speaker.hpp"
#include "common/sim/view.hpp"

#include <span>

namespace wd {

/// Decides what a fight sounds like.
class Soundscape {
public:
    explicit Soundscape(Speaker& speaker) : speaker_(speaker) {}

    /// `own` is the listener's wizard, if there is one.
    void play(std::span<const Event> events, const Content& content, UnitId own);

    /// The countdown, and how each round ends for the view's team.
    void follow(const View& view);

private:
    Speaker& speaker_;
    Random random_{1};
    std::optional<Match> match_;
    Tick count_ = 0;
};

} // namespace wd
