#pragma once

#include "common/net/protocol/commands.hpp"
#include "common/net/protocol/messages.hpp"
#include "common/net/protocol/served_level.hpp"
#include "common/net/server/feed.hpp"
#include "common/net/transport/secure_link.hpp"

namespace wd {

/// Lets something happen at a steady rate, and in bursts up to a size.
class Allowance {
public:
    Allowance(float per_second, float burst) : per_tick_(per_tick(per_second)), burst_(burst), left_(burst) {}

    void tick() { left_ = std::min(left_ + per_tick_, burst_); }

    bool spend() {
        if (left_ < 1) return false;
        --left_;
        return true;
    }

private:
    float per_tick_;
    float burst_;
    float left_;
};

/// What a room is showing.
struct Showing {
    ServedLevel level;
    std::uint16_t match = 0;
    std::uint32_t revision = 0; ///< It changes with each match and each edit.
};

/// The server's end of one connection to a client in a room.
class Member {
public:
    explicit Member(SecureLink link) : link_(std::move(link)) {}

    /// Call it each tick. It takes in commands and answers about the level, and returns the other messages.
    /// Throws an Error if the client breaks the protocol or floods.
    std::vector<Message> listen();
    /// Closed, or silent for too long.
    bool is_lost() const;

    void send(const Message& message) { link_.send(Channel::reliable, encode(message)); }
    /// Sends a snapshot, after the level if that or the seat is new.
    void show(const Showing& showing, std::uint8_t seat, const SightFilter& lookout, std::uint32_t number,
              bool running);

    CommandQueue commands;
    Allowance chat{1, 5};

private:
    void offer(bool with_pack);
    void take(const LevelAnswer& answer);

    SecureLink link_;
    Tick silence_ = 0;
    Allowance packets_{120, 240};
    Allowance messages_{15, 40};

    Feed feed_;
    std::optional<Showing> offered_;
    std::uint8_t seat_ = no_seat;
    std::uint8_t epoch_ = 0;
    bool awaits_answer_ = false;
    std::string hash_sent_;
};

} // namespace wd
