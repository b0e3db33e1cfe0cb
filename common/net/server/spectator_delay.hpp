#pragma once

#include "common/net/server/member.hpp"

namespace wd {

inline constexpr Tick spectator_delay = 15 * ticks_per_second;

/// What a room's spectators see: all of the fight, but late, so that they cannot scout for a player. It plays the same
/// inputs on a copy of the world, which takes far less memory than keeping the views would.
class SpectatorDelay {
public:
    SpectatorDelay(World world, Showing showing) : world_(std::move(world)), showing_(std::move(showing)) {}

    /// For any change to the room's world that is not a step.
    void restage(World world, Showing showing);
    /// Call it for each tick of the room, with the inputs that its world stepped by, or with none if it stood still.
    void follow(std::span<const Input> inputs);

    /// Call it before `show`, once for each snapshot.
    void look(std::uint32_t number) { lookout_.look(world_, *showing_.level.content, number); }
    void rest() { lookout_.rest(); }
    void show(Member& spectator, std::uint32_t number) const {
        spectator.show(showing_, no_seat, lookout_, number, running_);
    }

private:
    struct Restaging {
        std::uint64_t after_ticks;
        World world;
        Showing showing;
    };

    World world_;
    Showing showing_;
    SightFilter lookout_{Team::neutral};
    bool running_ = false;
    std::uint64_t ticks_noted_ = 0;
    std::deque<Restaging> restagings_;
    std::deque<bool> steps_;
    std::deque<Input> inputs_;
};

} // namespace wd
