#include "tests/support/party.hpp"

#include "common/content/paths.hpp"

#include <set>
#include <thread>

namespace wd {

Party::Party(ServerOptions options, const Pack& pack) : options_(std::move(options)) {
    options_.levels.insert(options_.levels.begin(), serve(pack, "level"));
    options_.seed = options_.seed.value_or(1);
    server_.emplace(options_);
}

void Party::restart_server() {
    for (BadLink& link : links_) link.sever();
    server_.emplace(options_);
}

/// The goodbyes come after what an eavesdropper writes to is gone.
Party::~Party() {
    for (BadLink& link : links_) link.eavesdropper = {};
}

Party::Player& Party::add(ClientOptions options, LinkQuality quality) {
    BadLink& link = links_.emplace_back(quality, links_.size(),
                                        [this](std::unique_ptr<Connection> end) { server_->admit(std::move(end)); });
    link.remote_ip = remote_ip;
    options.dial = [&link] { return link.dial(); };
    Player& player = players_.emplace_back(link);
    player.client.emplace(std::move(options));
    return player;
}

Party::Player& Party::join(ClientOptions options, LinkQuality quality) {
    Player& player = add(std::move(options), quality);
    // An upload is checked on a thread, in real time.
    run_until([&] {
        std::this_thread::sleep_for(std::chrono::microseconds(200));
        return player->is_playing() || !player->failure().empty() || player->room_list() ||
               player->session().untrusted_key();
    });
    return player;
}

void Party::tick() {
    for (BadLink& link : links_) link.advance(to_seconds(1));
    server_->tick();
    for (Player& player : players_) {
        if (!player.client || player.is_frozen) continue;
        const float seconds = to_seconds(1) * player.clock_rate;
        for (const Client::Arrival& arrival : player->poll(seconds))
            if (player.on_arrival) player.on_arrival(arrival);
        player->play(seconds, [&] { return player.steer(*player.client); });
    }
}

void Party::run(float seconds) {
    for (Tick left = to_ticks(seconds); left > 0; --left) tick();
}

bool Party::run_until(const std::function<bool()>& condition, float most_seconds) {
    for (Tick left = to_ticks(most_seconds); left > 0; --left, tick())
        if (condition()) return true;
    return condition();
}

Pack with_changes(Pack pack, const Names& changes) {
    for (const std::string& change : changes) pack.level.set.push_back(parse_override(change));
    return pack;
}

LossyMatches play_lossy_matches(int matches, std::uint64_t seed) {
    LossyMatches result;
    Party party({.seed = seed});
    std::set<SpellIndex> spells;
    const std::array players{&party.join(), &party.join()};
    for (Party::Player* const player : players) {
        player->use_bot(seed + (*player)->seat());
        player->on_arrival = [&, player, calm_for = 0](const Client::Arrival& arrival) mutable {
            const View& view = arrival.view;
            const Wizard& self = view.allies.front();
            for (const Event& event : view.events)
                if (event.kind == EventKind::cast) spells.insert(event.spell);
            // An enemy can push, slow or kill the wizard, and grow or fell a tree in its way.
            const bool meddled = !self.alive || self.statuses.has(StatusKind::knockback, view.tick + 1) ||
                                 self.pace(view.tick) < 1 ||
                                 std::ranges::any_of(
                                     view.areas,
                                     [&](const Area& area) {
                                         return area.team != self.team && within(area.at, self.at, area.radius + 100);
                                     }) ||
                                 std::ranges::any_of(
                                     view.events,
                                     [&](const Event& event) {
                                         return event.kind == EventKind::tree_felled && event.team != self.team &&
                                                within(event.at, self.at, 100);
                                     });
            // A new round or match puts the wizard in a new place.
            calm_for =
                meddled || view.match.phase == Phase::countdown || (*player)->roster().in_lobby ? 0 : calm_for + 1;
            if (calm_for < 4) return;
            ++result.snapshots;
            result.corrections += arrival.correction != Vec2{} ? 1 : 0;
            result.large_corrections += length(arrival.correction) >= 2 ? 1 : 0;
        };
    }
    for (; result.finished < matches; ++result.finished) {
        const auto is_over = [&] { return party.world().match.phase == Phase::match_over; };
        if (!party.run_until([&] { return !is_over(); }) || !party.run_until(is_over, 1200)) break;
        party.run(2);
        for (Party::Player* const player : players)
            result.disagreements += (*player)->view().match != party.world().match ? 1 : 0;
    }
    result.spells_used = spells.size();
    return result;
}

} // namespace wd
