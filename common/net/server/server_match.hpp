#pragma once

#include "common/bots/fight.hpp"
#include "common/net/server/spectator_delay.hpp"
#include "common/replay/recorder.hpp"

namespace wd {

/// A room's match: the authoritative fight, each team's sight filter, the spectators' delayed copy and the recorder.
class ServerMatch {
public:
    ServerMatch(ServedLevel level, std::uint64_t seed);

    /// A new match, with bots of that kind in every seat. It is not recorded until `record` is called.
    void start(ServedLevel level, std::uint64_t seed, BotKind bots);
    void record(const ReplayFolder& folder, Names players);
    /// Whether the mode and the team size are the same, which `edit` needs.
    bool can_edit_to(const ServedLevel& edited) const;
    /// Swaps an edited level into the running match.
    void edit(ServedLevel level);

    /// Call it each tick. The fight steps only while it is `running`.
    void tick(bool running);
    /// Call it for each snapshot number, with the teams that have a client to send to. Spectators count as neutral.
    void update_views(TeamMask watched, std::uint32_t number);
    void send_snapshot(RemoteClient& client, std::uint8_t seat, std::uint32_t number) const;

    Fight& fight() { return fight_; }
    const World& world() const { return fight_.world(); }
    const ServedLevel& level() const { return active_.level; }

private:
    SightFilter& filter_of(Team team) { return sight_filters_[number_of(team) - 1]; }

    ActiveLevel active_;
    Fight fight_;
    bool running_ = false;
    std::vector<Input> played_;
    std::array<SightFilter, 2> sight_filters_{SightFilter(Team::one), SightFilter(Team::two)};
    SpectatorDelay spectators_;
    std::optional<Recorder> recorder_;
    Names players_;
};

} // namespace wd
