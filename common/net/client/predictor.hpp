#pragma once

#include "common/net/protocol/commands.hpp"
#include "common/wire/snapshot.hpp"

namespace wd {

/// A player sees these at once, and so must skip them when they come from the server.
inline bool is_predicted(const Event& event, std::size_t seat) {
    return (event.kind == EventKind::cast || event.kind == EventKind::blink) && event.unit.index == seat;
}

/// Runs the one simulation ahead of the server, on what the player sees, with the commands that it has not played yet.
class Predictor {
public:
    /// Starts again from what the server has decided.
    void reconcile(const Snapshot& snapshot, const FogMemory& fog_memory, const Content& content, std::size_t seat);
    /// For the next tick. The world's events are then that tick's.
    void play(const Input& input, const Content& content);
    /// For a new connection, which numbers its commands afresh.
    void forget_commands();

    /// Those that the server has not acknowledged.
    CommandPacket packet() const;
    /// How many ticks it is ahead of the newest snapshot.
    Tick lead() const { return static_cast<Tick>(unplayed_.size()); }
    /// How fast the player's clock should run, so that commands reach the server just before their turn.
    float pace() const;

    const World& world() const { return world_; }
    /// Its health is as the server last told it.
    const Wizard& self() const { return world_.wizards[seat_]; }

private:
    void step_with(const Command& command, const Content& content);

    World world_;
    std::size_t seat_ = 0;
    bool running_ = false;
    std::deque<Command> unplayed_;
    std::uint16_t last_ = 0;
    std::uint16_t received_ = 0;
    std::deque<int> backlogs_; ///< How many were waiting on the server, at each of the last snapshots.
};

} // namespace wd
