#pragma once

#include "common/net/server/remote_client.hpp"

#include <deque>
#include <span>

namespace wd {

inline constexpr Tick spectator_delay_ticks = spectator_delay_seconds * ticks_per_second;

/// What a room's spectators see: the whole fight, but late, so that they cannot scout for a player. It replays the same
/// inputs on a copy of the world, which takes far less memory than buffering the views would.
class SpectatorDelay {
public:
    SpectatorDelay(World world, ActiveLevel active) : world_(std::move(world)), active_(std::move(active)) {}

    /// For any change to the room's world that is not a step, such as a new match or a live edit.
    void replace_world(World world, ActiveLevel active);
    /// Call it for each tick of the room, with the inputs that its world stepped by, or with none if it did not step.
    void tick(std::span<const Input> inputs);

    // Call one of these two for each snapshot number.
    void update_view(std::uint32_t number) { sight_filter_.look(world_, *active_.level.content, number); }
    void skip_view() { sight_filter_.rest(); }

    void send_snapshot(RemoteClient& spectator, std::uint32_t number) const {
        spectator.send_snapshot(active_, no_seat, sight_filter_, number, running_);
    }

private:
    struct Replacement {
        std::uint64_t after_ticks;
        World world;
        ActiveLevel active;
    };

    World world_;
    ActiveLevel active_;
    SightFilter sight_filter_{Team::neutral};
    bool running_ = false;
    std::uint64_t ticks_recorded_ = 0;
    std::deque<Replacement> replacements_;
    std::deque<bool> steps_;   ///< For each tick that is not replayed yet, whether the world stepped.
    std::deque<Input> inputs_; ///< One for each seat, for each of those steps.
};

} // namespace wd
