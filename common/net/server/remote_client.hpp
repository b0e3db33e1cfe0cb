#pragma once

#include "common/net/protocol/commands.hpp"
#include "common/net/protocol/messages.hpp"
#include "common/net/protocol/served_level.hpp"
#include "common/net/server/snapshot_encoder.hpp"
#include "common/net/transport/secure_link.hpp"

namespace wd {

/// A rate limit: it allows a steady rate, and bursts up to a size.
class TokenBucket {
public:
    TokenBucket(float per_second, float burst) : per_tick_(per_tick(per_second)), burst_(burst), left_(burst) {}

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

/// The level that a room is playing.
struct ActiveLevel {
    ServedLevel level;
    std::uint16_t match = 0;    ///< Counts the room's matches.
    std::uint32_t revision = 0; ///< It changes with each match and each edit.
};

/// The server's end of one connection to a client in a room: rate limits, the level download, commands and snapshots.
class RemoteClient {
public:
    explicit RemoteClient(SecureLink link) : link_(std::move(link)) {}

    /// Call it each tick. It handles commands and `LevelAnswer`s itself, and returns the other messages.
    /// Throws an Error if the client breaks the protocol or floods.
    std::vector<Message> receive();
    /// Closed, or silent for too long.
    bool is_lost() const;

    void send(const Message& message) { link_.send(Channel::reliable, encode(message)); }
    /// Sends a snapshot, after a `LevelOffer` if the level or the seat has changed.
    void send_snapshot(const ActiveLevel& active, std::uint8_t seat, const SightFilter& sight_filter,
                       std::uint32_t number, bool running);

    CommandQueue commands;
    TokenBucket chat{1, 5};

private:
    void offer(bool with_pack);
    void handle(const LevelAnswer& answer);

    SecureLink link_;
    Tick silence_ = 0;
    TokenBucket packets_{120, 240};
    TokenBucket messages_{15, 40};

    SnapshotEncoder encoder_;
    std::optional<ActiveLevel> offered_;
    std::uint8_t seat_ = no_seat;
    std::uint8_t epoch_ = 0;
    bool awaits_answer_ = false;
    std::string hash_sent_; ///< Of the last pack that was sent whole.
};

} // namespace wd
