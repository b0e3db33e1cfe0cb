#pragma once

#include "common/sim/view.hpp"

#include <deque>

namespace wd {

/// A view between two others: `later`, with what moves drawn back toward where it was in `earlier`.
void blend(const View& earlier, const View& later, float share, View& result);

/// Shows views that arrive in bursts as smooth motion, a little behind the newest.
class Playback {
public:
    void add(std::uint32_t frame, View view);

    /// Moves on, and returns what to show. Its events are those that were passed on the way, each given once.
    const View& advance(float seconds);

private:
    struct Entry {
        double frame;
        View view;
    };

    std::deque<Entry> entries_;
    double clock_ = 0;
    double spacing_ = 1;
    View shown_;
};

} // namespace wd
