#pragma once

#include "common/core/assert.hpp"
#include "common/net/protocol/commands.hpp"
#include "common/wire/snapshot.hpp"

namespace wd {

/// The client shows these events from its prediction, so it must skip the server's copies.
inline bool is_predicted(const Event& event, std::size_t seat) {
    return (event.kind == EventKind::cast || event.kind == EventKind::blink) && event.unit.index == seat;
}

/// Client-side prediction: steps the newest snapshot's world with the commands that the server has not played yet.
class Predictor {
public:
    /// Rolls back to a snapshot, and replays the commands that came after it.
    void reconcile(const Snapshot& snapshot, const FogMemory& fog_memory, const Content& content, std::size_t seat);
    /// Predicts one tick. The world's events are then that tick's.
    void play(const Input& input, const Content& content);
    /// For a new connection, which numbers its commands from 1 again.
    void reset_commands();

    /// The commands that the server has not acknowledged.
    CommandPacket packet() const;
    /// How many ticks it is ahead of the newest snapshot.
    Tick lead() const { return static_cast<Tick>(unplayed_.size()); }
    /// How fast the player's clock should run, so that commands reach the server just before their turn.
    float clock_rate() const;

    const World& world() const { return world_; }
    /// The player's wizard. Its health is not predicted.
    const Wizard& self() const {
        WD_ASSERT(seat_ < world_.wizards.size());
        return world_.wizards[seat_];
    }

private:
    void step_with(const Command& command, const Content& content);

    World world_;
    std::size_t seat_ = 0;
    bool running_ = false;
    std::deque<Command> unplayed_;
    std::uint16_t last_ = 0;
    std::uint16_t received_ = 0;
    std::deque<int> backlogs_; ///< The length of the server's input buffer in each recent snapshot.
};

} // namespace wd
