#pragma once

#include "common/net/transport/connection.hpp"

#include <algorithm>

namespace wd {

/// Measures a client's ping, snapshot loss and bandwidth over the last few seconds.
class LinkMeter {
public:
    struct Reading {
        int ping_milliseconds = 0;
        float loss = 0;     ///< The fraction of snapshots that did not arrive.
        float bytes_up = 0; ///< Per second.
        float bytes_down = 0;
    };

    void note_snapshot(std::uint32_t since_last) {
        ++arrived_;
        expected_ += static_cast<float>(since_last);
    }

    void update(float seconds, const ConnectionStats& stats) {
        reading_.ping_milliseconds = stats.ping_milliseconds;
        elapsed_ += seconds;
        if (elapsed_ < period) return;
        // A new connection counts from 0.
        const auto rate = [&](std::uint64_t now, std::uint64_t then) {
            return static_cast<float>(now - std::min(now, then)) / elapsed_;
        };
        reading_.loss = expected_ > 0 ? 1 - arrived_ / expected_ : 1;
        reading_.bytes_up = rate(stats.bytes_sent, last_.bytes_sent);
        reading_.bytes_down = rate(stats.bytes_received, last_.bytes_received);
        last_ = stats;
        elapsed_ = arrived_ = expected_ = 0;
    }

    const Reading& reading() const { return reading_; }

private:
    static constexpr float period = 2;

    Reading reading_;
    ConnectionStats last_;
    float elapsed_ = 0;
    float arrived_ = 0;
    float expected_ = 0;
};

} // namespace wd
