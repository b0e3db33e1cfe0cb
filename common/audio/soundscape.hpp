#pragma once

#include "common/audio/audio_device.hpp"
#include "common/sim/view.hpp"

#include <span>

namespace wd {

/// Chooses the sounds for a fight's events.
class Soundscape {
public:
    explicit Soundscape(AudioDevice& audio) : audio_(audio) {}

    /// `own` is the listener's wizard, if there is one.
    void play(std::span<const Event> events, const Content& content, UnitId own);

    /// Plays the countdown, and the view's team's jingle at the end of a round.
    void follow(const View& view);

private:
    AudioDevice& audio_;
    Random random_{1};
    std::optional<Match> match_;
    Tick count_ = 0;
};

} // namespace wd
