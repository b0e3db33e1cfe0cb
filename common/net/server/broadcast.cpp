#include "common/net/server/broadcast.hpp"

namespace wd {

Broadcast::Broadcast(ServedLevel level, std::uint64_t seed)
    : showing_{std::move(level)}, fight_(showing_.level.content, seed, {}, {}, Opening::countdown),
      gallery_(fight_.world(), showing_) {}

void Broadcast::start(ServedLevel level, std::uint64_t seed, BotKind bots) {
    recorder_.reset();
    showing_ = {std::move(level), static_cast<std::uint16_t>(showing_.match + 1), showing_.revision + 1};
    fight_ = Fight(showing_.level.content, seed, bots, bots, Opening::countdown);
    for (const Team team : playing_teams) lookout(team) = SightFilter(team);
    gallery_.restage(world(), showing_);
}

void Broadcast::record(const ReplayFolder& folder, Names players) {
    players_ = std::move(players);
    recorder_.emplace(folder, MatchInfo{*level().pack, players_});
}

void Broadcast::edit(ServedLevel level) {
    for (SightFilter& each : lookouts_) each.swap_content(fight_.content(), *level.content);
    fight_.swap_content(level.content);
    showing_.level = std::move(level);
    ++showing_.revision;
    gallery_.restage(world(), showing_);
    if (recorder_) recorder_->change({*showing_.level.pack, players_});
}

void Broadcast::tick(bool running) {
    running_ = running;
    played_.clear();
    if (running) {
        fight_.advance(played_);
        for (SightFilter& each : lookouts_) each.listen(world(), fight_.content());
    }
    gallery_.follow(played_);
    if (!running || is_played_out(world().match, world().tick)) recorder_.reset();
}

void Broadcast::look(TeamMask audience, std::uint32_t number) {
    for (const Team team : playing_teams) {
        if (!recorder_ && (audience & only(team)) == 0) {
            lookout(team).rest();
            continue;
        }
        lookout(team).look(world(), fight_.content(), number);
        if (recorder_) recorder_->add(lookout(team).view(), lookout(team).fallen());
    }
    if (recorder_) recorder_->save_result();
    if ((audience & only(Team::neutral)) != 0)
        gallery_.look(number);
    else
        gallery_.rest();
}

void Broadcast::show(Member& member, std::uint8_t seat, std::uint32_t number) const {
    if (seat == no_seat)
        gallery_.show(member, number);
    else
        member.show(showing_, seat, lookouts_[number_of(world().wizards[seat].team) - 1], number, running_);
}

} // namespace wd
