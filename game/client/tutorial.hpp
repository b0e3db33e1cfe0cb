#pragma once

#include "common/play/match_screen.hpp"

namespace wd {

/// A short lane with a turret on it, and an opponent who stands still at its end.
Pack tutorial_level();

/// Asks the player for one thing after another, over a match on that level.
class Tutorial {
public:
    void frame(Frontend frontend, const MatchScreen& match);

private:
    enum class Step : std::uint8_t { move, cast, shield, sight, turret, finish };

    /// This frame's progress on the current step, which is done at a total of 1.
    float progress(const MatchScreen& match, float seconds) const;

    Step step_ = Step::move;
    float done_ = 0;
};

} // namespace wd
