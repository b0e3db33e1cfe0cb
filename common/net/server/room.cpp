#include "common/net/server/room.hpp"

#include "common/core/assert.hpp"
#include "common/core/bytes.hpp"
#include "common/core/text.hpp"
#include "common/replay/replay.hpp"

#include <utility>

namespace wd {
namespace {

constexpr Tick seat_hold_ticks = seat_hold_seconds * ticks_per_second;
constexpr Tick pause_between_matches = 8 * ticks_per_second;
/// A public room starts after this long even if some players are not ready.
constexpr Tick max_lobby_wait = 45 * ticks_per_second;

} // namespace

Room::Room(std::string code, bool is_private, ServedLevel level, RoomOptions options, std::uint64_t seed)
    : code_(std::move(code)), is_private_(is_private), options_(std::move(options)), seeds_(seed),
      level_(std::move(level)), match_(level_, seeds_.next()) {}

int Room::players_on(Team team) const {
    return static_cast<int>(std::ranges::count(
        participants_, team, [&](const Participant& participant) { return team_of(participant.seat); }));
}

std::optional<std::uint8_t> Room::free_seat(Team team) const {
    for (const Wizard& wizard : match_.world().wizards)
        if (wizard.team == team &&
            std::ranges::find(participants_, wizard.id.index, &Participant::seat) == participants_.end())
            return static_cast<std::uint8_t>(wizard.id.index);
    return std::nullopt;
}

std::uint8_t Room::fairest_seat() const {
    return free_seat(players_on(Team::two) < players_on(Team::one) ? Team::two : Team::one).value_or(no_seat);
}

bool Room::has_spectator_slot() const { return static_cast<std::size_t>(players_on(Team::neutral)) < max_spectators; }

bool Room::holds_seat_for(std::string_view token) const {
    return std::ranges::any_of(participants_,
                               [&](const Participant& participant) { return same_secret(participant.token, token); });
}

RoomSummary Room::summary() const {
    return {code_, level_.content->level().name,
            static_cast<std::uint8_t>(players_on(Team::one) + players_on(Team::two)),
            static_cast<std::uint8_t>(match_.world().wizards.size()), in_lobby_};
}

Roster Room::roster() const {
    Roster roster{code_,
                  is_private_,
                  in_lobby_,
                  options_.against_bots,
                  options_.bots,
                  no_seat,
                  static_cast<std::uint8_t>(players_on(Team::neutral))};
    roster.seats.resize(match_.world().wizards.size());
    for (const Participant& participant : participants_) {
        if (participant.seat == no_seat) continue;
        roster.seats[participant.seat] = {participant.connection ? Occupant::player : Occupant::away,
                                          participant.readiness != Readiness::not_yet, participant.name};
        if (roster.leader == no_seat && participant.connection) roster.leader = participant.seat;
    }
    return roster;
}

void Room::admit(SecureLink link, const Hello& hello) {
    auto participant = std::ranges::find(participants_, hello.token, &Participant::token);
    if (hello.intent == Intent::rejoin) {
        WD_ASSERT(participant != participants_.end());
        log(fmt::format("{} is back", quote(participant->name)));
        if (!participant->connection) announce(NoticeKind::back, *participant);
    } else {
        WD_ASSERT(hello.intent == Intent::spectate ? has_spectator_slot() : has_free_seat());
        const bool awaited_opponent = in_lobby_ && !has_both_teams();
        const std::uint8_t seat = hello.intent == Intent::spectate ? no_seat : fairest_seat();
        const std::string_view name = trimmed(hello.name);
        participant = participants_.insert(participants_.end(), {std::string(name.empty() ? "Wizard" : name),
                                                                 random_bytes(token_size), seat, hello.readiness});
        log(seat == no_seat ? fmt::format("{} is watching", quote(participant->name))
                            : fmt::format("{} joined team {}", quote(participant->name), number_of(team_of(seat))));
        announce(NoticeKind::joined, *participant);
        // A new opponent gets the whole time to be ready, and does not see the end of another's match.
        if (awaited_opponent && has_played_ && seat != no_seat) {
            has_played_ = false;
            lobby_ticks_ = 0;
            reset_match();
        }
    }
    participant->ticks_away = 0;
    participant->connection.emplace(std::move(link)).send(Admission{participant->token, code_});
    roster_changed_ = true;
}

void Room::announce(NoticeKind kind, const Participant& player) {
    if (player.seat == no_seat) return;
    for (Participant& other : participants_)
        if (other.connection && &other != &player)
            other.connection->send(Notice{kind, player.name, team_of(player.seat)});
}

void Room::receive_from(Participant& participant) {
    if (!participant.connection) {
        participant.has_left = ++participant.ticks_away > seat_hold_ticks;
        return;
    }
    try {
        for (const Message& message : participant.connection->receive())
            dispatch(message, [&](const auto& request) -> decltype(handle(participant, request)) {
                handle(participant, request);
            });
    } catch (const Error& error) {
        log(fmt::format("{} is sent away: {}", quote(participant.name), error.what()));
        participant.connection->send(Refusal{error.what()});
        participant.has_left = true;
    }
    if (participant.has_left || !participant.connection->is_lost()) return;
    log(fmt::format("{} is cut off", quote(participant.name)));
    announce(NoticeKind::cut_off, participant);
    participant.connection.reset();
    roster_changed_ = true;
}

void Room::handle(Participant& participant, const SetReady& request) {
    if (!in_lobby_ || request.ready == (participant.readiness != Readiness::not_yet)) return;
    participant.readiness = request.ready ? Readiness::once : Readiness::not_yet;
    roster_changed_ = true;
}

void Room::handle(Participant& participant, const TakeSeat& request) {
    // A request may race with the start of the match, or with another player's for the same seat.
    if (!in_lobby_ || participant.seat == no_seat || request.seat >= match_.world().wizards.size() ||
        std::ranges::find(participants_, request.seat, &Participant::seat) != participants_.end())
        return;
    participant.seat = request.seat;
    roster_changed_ = true;
}

void Room::handle(Participant& participant, const SetBots& request) {
    if (!in_lobby_ || participant.seat == no_seat || participant.seat != roster().leader) return;
    options_.against_bots = request.against_bots;
    options_.bots = request.bots;
    roster_changed_ = true;
}

void Room::handle(Participant& participant, const Chat& request) {
    if (trimmed(request.text).empty() || !participant.connection->chat.spend()) return;
    for (Participant& other : participants_)
        if (other.connection) other.connection->send(Chat{request.text, participant.name, team_of(participant.seat)});
}

void Room::handle(Participant& participant, const Goodbye& /*request*/) { participant.has_left = true; }

bool Room::has_both_teams() const {
    return options_.against_bots || (players_on(Team::one) > 0 && players_on(Team::two) > 0);
}

bool Room::can_start() const {
    int ready = 0;
    bool all_ready = true;
    bool all_asked = true;
    for (const Participant& participant : participants_) {
        if (participant.seat == no_seat || !participant.connection) continue;
        ready += participant.readiness != Readiness::not_yet ? 1 : 0;
        all_ready = all_ready && participant.readiness != Readiness::not_yet;
        all_asked = all_asked && participant.readiness == Readiness::once;
    }
    if (ready == 0 || !has_both_teams()) return false;
    if (has_played_ && lobby_ticks_ < (all_asked ? round_pause : pause_between_matches)) return false;
    return all_ready || (!is_private_ && lobby_ticks_ > max_lobby_wait);
}

/// A new fight on the newest level. If that has another team size, the players are seated again.
void Room::reset_match() {
    const std::size_t seats_before = match_.world().wizards.size();
    match_.start(level_, seeds_.next(), options_.bots);
    roster_changed_ = true;
    if (match_.world().wizards.size() == seats_before) return;
    std::vector<Participant*> players;
    for (Participant& participant : participants_)
        if (std::exchange(participant.seat, no_seat) != no_seat) players.push_back(&participant);
    for (Participant* const player : players) player->seat = fairest_seat();
}

void Room::start_match() {
    reset_match();
    in_lobby_ = false;
    has_played_ = true;
    for (Participant& participant : participants_)
        if (participant.readiness == Readiness::once) participant.readiness = Readiness::not_yet;
    if (options_.replays) match_.record(*options_.replays, owners_in(roster()));
}

void Room::use_level(ServedLevel level) {
    level_ = std::move(level);
    if (!has_played_) reset_match();
}

void Room::edit_level(ServedLevel level) {
    level_ = std::move(level);
    if (match_.can_edit_to(level_))
        match_.edit(level_);
    else if (has_played_)
        start_match();
    else
        reset_match();
}

void Room::assign_bots() {
    Fight& fight = match_.fight();
    for (std::size_t seat = 0; seat < fight.world().wizards.size(); ++seat) {
        const auto participant = std::ranges::find(participants_, seat, &Participant::seat);
        const bool needs_bot = participant == participants_.end() || !participant->connection;
        if (needs_bot != fight.bot(seat).has_value())
            fight.set_bot(seat, needs_bot ? std::optional(options_.bots) : std::nullopt);
    }
}

void Room::step_match() {
    const World& world = match_.world();
    for (Participant& participant : participants_) {
        if (!participant.connection) continue;
        const Command command = participant.connection->commands.next();
        if (participant.seat != no_seat)
            match_.fight().set_input(participant.seat, input_for(command, world.wizards[participant.seat].at));
    }
    const bool running = !in_lobby_ || (has_played_ && lobby_ticks_ < pause_between_matches);
    match_.tick(running);
    if (!running || world.match.ended_at != world.tick) return;
    log(describe_result(world.match));
    if (world.match.phase != Phase::match_over) return;
    in_lobby_ = roster_changed_ = true;
    lobby_ticks_ = 0;
}

void Room::send_snapshots() {
    const auto number = static_cast<std::uint32_t>(ticks_ / snapshot_interval);
    TeamMask watched = 0;
    for (const Participant& participant : participants_)
        if (participant.connection) watched |= only(team_of(participant.seat));
    match_.update_views(watched, number);
    for (Participant& participant : participants_)
        if (participant.connection) match_.send_snapshot(*participant.connection, participant.seat, number);
}

void Room::tick() {
    for (Participant& participant : participants_) receive_from(participant);
    for (const Participant& participant : participants_) {
        if (!participant.has_left) continue;
        log(fmt::format("{} left", quote(participant.name)));
        announce(NoticeKind::left, participant);
        roster_changed_ = true;
    }
    participants_.remove_if([](const Participant& participant) { return participant.has_left; });
    if (in_lobby_) {
        lobby_ticks_ = has_played_ || has_both_teams() ? std::min(lobby_ticks_ + 1, max_lobby_wait + 1) : 0;
        if (can_start()) start_match();
    }
    if (std::exchange(roster_changed_, false)) {
        assign_bots();
        const Roster current = roster();
        for (Participant& participant : participants_)
            if (participant.connection) participant.connection->send(current);
    }
    step_match();
    if (++ticks_ % snapshot_interval == 0) send_snapshots();
}

void Room::close(const std::string& reason) {
    for (Participant& participant : participants_)
        if (participant.connection) participant.connection->send(Refusal{reason});
    participants_.clear();
}

void Room::log(const std::string& line) const {
    if (options_.log) options_.log(line);
}

} // namespace wd
