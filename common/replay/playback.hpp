#pragma once

#include "common/sim/view.hpp"

#include <deque>

namespace wd {

/// A view between two others: `later`, with what moves drawn back toward where it was in `earlier`.
void blend(const View& earlier, const View& later, float share, View& result);

/// Shows views that arrive in bursts as smooth motion, behind the newest by as much as their unevenness needs.
class Playback {
public:
    /// `time` counts ticks and, unlike a view's own, never starts again.
    void add(double time, View view);
    /// Moves on, and returns what to show. It needs a view first.
    const View& advance(float seconds);

private:
    struct Entry {
        double time;
        View view;
    };

    std::deque<Entry> entries_;
    double clock_ = 0;
    double delay_ = 3;
    View shown_;
};

} // namespace wd
