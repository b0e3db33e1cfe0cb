#pragma once

#include "common/net/server/sight_filter.hpp"

namespace wd {

/// The snapshots that one client is sent. Each is coded against the last that it acknowledged, and fits a datagram.
class Feed {
public:
    /// Takes the low bits of a snapshot's number.
    void acknowledge(std::uint16_t number);
    /// `header` has all but the view. If that is too much, what is farthest from the wizard in `seat` is left out.
    std::string next(Snapshot header, const SightFilter& lookout, std::size_t seat, const Content& content);
    /// What the client will decode from the last one.
    const Snapshot& last_sent() const { return sent_.back().snapshot; }

private:
    struct Sent {
        Snapshot snapshot;
        std::size_t fallen_told = 0; ///< How many of this round's fallen obstacles the client then knows.
    };

    std::deque<Sent> sent_;
    bool first_is_acknowledged_ = false;
};

} // namespace wd
