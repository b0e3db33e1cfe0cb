#include "common/net/server/server_match.hpp"

#include "common/core/assert.hpp"

namespace wd {

ServerMatch::ServerMatch(ServedLevel level, std::uint64_t seed)
    : active_{std::move(level)}, fight_(active_.level.content, seed, {}, {}, Opening::countdown),
      spectators_(fight_.world(), active_) {}

void ServerMatch::start(ServedLevel level, std::uint64_t seed, BotKind bots) {
    recorder_.reset();
    active_ = {std::move(level), static_cast<std::uint16_t>(active_.match + 1), active_.revision + 1};
    fight_ = Fight(active_.level.content, seed, bots, bots, Opening::countdown);
    for (const Team team : playing_teams) filter_of(team) = SightFilter(team);
    spectators_.replace_world(world(), active_);
}

void ServerMatch::record(const ReplayFolder& folder, Names players) {
    players_ = std::move(players);
    recorder_.emplace(folder, MatchInfo{*level().pack, players_});
}

bool ServerMatch::can_edit_to(const ServedLevel& edited) const {
    const Level& before = level().content->level();
    const Level& after = edited.content->level();
    return after.mode == before.mode && after.team_size == before.team_size;
}

void ServerMatch::edit(ServedLevel level) {
    WD_ASSERT(can_edit_to(level));
    for (SightFilter& each : sight_filters_) each.swap_content(fight_.content(), *level.content);
    fight_.swap_content(level.content);
    active_.level = std::move(level);
    ++active_.revision;
    spectators_.replace_world(world(), active_);
    if (recorder_) recorder_->change({*active_.level.pack, players_});
}

void ServerMatch::tick(bool running) {
    running_ = running;
    played_.clear();
    if (running) {
        fight_.advance(played_);
        for (SightFilter& each : sight_filters_) each.listen(world(), fight_.content());
    }
    spectators_.tick(played_);
    if (!running || is_played_out(world().match, world().tick)) recorder_.reset();
}

void ServerMatch::update_views(TeamMask watched, std::uint32_t number) {
    for (const Team team : playing_teams) {
        if (!recorder_ && (watched & only(team)) == 0) {
            filter_of(team).rest();
            continue;
        }
        filter_of(team).look(world(), fight_.content(), number);
        if (recorder_) recorder_->add(filter_of(team).view(), filter_of(team).fallen());
    }
    if (recorder_) recorder_->save_result();
    if ((watched & only(Team::neutral)) != 0)
        spectators_.update_view(number);
    else
        spectators_.skip_view();
}

void ServerMatch::send_snapshot(RemoteClient& client, std::uint8_t seat, std::uint32_t number) const {
    WD_ASSERT(seat == no_seat || seat < world().wizards.size());
    if (seat == no_seat)
        spectators_.send_snapshot(client, number);
    else
        client.send_snapshot(active_, seat, sight_filters_[number_of(world().wizards[seat].team) - 1], number,
                             running_);
}

} // namespace wd
