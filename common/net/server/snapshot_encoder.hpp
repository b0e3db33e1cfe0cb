#pragma once

#include "common/net/server/sight_filter.hpp"

#include <deque>
#include <string>

namespace wd {

/// Encodes one client's snapshots. Each is a delta against the last that it acknowledged, and fits one datagram.
class SnapshotEncoder {
public:
    /// Takes the low bits of a snapshot's number.
    void acknowledge(std::uint16_t number);
    /// `header` has all but the view. If the view does not fit, what is farthest from the wizard in `seat` is dropped.
    std::string encode(Snapshot header, const SightFilter& sight_filter, std::size_t seat, const Content& content);
    /// What the client will decode from the last one.
    const Snapshot& last_sent() const { return sent_.back().snapshot; }

private:
    struct Sent {
        Snapshot snapshot;
        std::size_t fallen_known = 0; ///< How many of this round's fallen obstacles the client then knows.
    };

    std::deque<Sent> sent_;
    bool first_is_acknowledged_ = false;
};

} // namespace wd
