#pragma once

#include "common/bots/fight.hpp"
#include "common/net/server/spectator_delay.hpp"
#include "common/replay/recorder.hpp"

namespace wd {

/// A room's fight, and all who look on at it: each team's lookout, the spectators' gallery and the recorder.
class Broadcast {
public:
    Broadcast(ServedLevel level, std::uint64_t seed);

    /// A fresh match, with bots of that kind in every seat. It is not recorded until `record` is called.
    void start(ServedLevel level, std::uint64_t seed, BotKind bots);
    void record(const ReplayFolder& folder, Names players);
    /// Goes on with an edit of the level, which must have the same mode and team size.
    void edit(ServedLevel level);

    /// Call it each tick.
    void tick(bool running);
    /// Call it for each snapshot, with the teams that have an audience. The spectators are the neutral one.
    void look(TeamMask audience, std::uint32_t number);
    void show(Member& member, std::uint8_t seat, std::uint32_t number) const;

    Fight& fight() { return fight_; }
    const World& world() const { return fight_.world(); }
    const ServedLevel& level() const { return showing_.level; }

private:
    SightFilter& lookout(Team team) { return lookouts_[number_of(team) - 1]; }

    Showing showing_;
    Fight fight_;
    bool running_ = false;
    std::vector<Input> played_;
    std::array<SightFilter, 2> lookouts_{SightFilter(Team::one), SightFilter(Team::two)};
    SpectatorDelay gallery_;
    std::optional<Recorder> recorder_;
    Names players_;
};

} // namespace wd
