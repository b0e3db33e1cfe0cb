#include "common/net/server/room.hpp"

#include "common/core/bytes.hpp"
#include "common/core/text.hpp"
#include "common/replay/replay.hpp"

namespace wd {
namespace {

constexpr Tick seat_grace = seconds_a_seat_is_kept * ticks_per_second;
constexpr Tick pause_between_matches = 8 * ticks_per_second;
/// In a public room, nobody can hold up those who are ready for longer.
constexpr Tick longest_wait = 45 * ticks_per_second;

} // namespace

Room::Room(std::string code, bool is_private, ServedLevel level, RoomOptions options, std::uint64_t seed)
    : code_(std::move(code)), is_private_(is_private), options_(std::move(options)), seeds_(seed),
      level_(std::move(level)), broadcast_(level_, seeds_.next()) {}

int Room::players_on(Team team) const {
    return static_cast<int>(
        std::ranges::count(people_, team, [&](const Person& person) { return team_of(person.seat); }));
}

std::optional<std::uint8_t> Room::free_seat(Team team) const {
    for (const Wizard& wizard : broadcast_.world().wizards)
        if (wizard.team == team && std::ranges::find(people_, wizard.id.index, &Person::seat) == people_.end())
            return static_cast<std::uint8_t>(wizard.id.index);
    return std::nullopt;
}

std::uint8_t Room::fairest_seat() const {
    return free_seat(players_on(Team::two) < players_on(Team::one) ? Team::two : Team::one).value_or(no_seat);
}

bool Room::has_room_to_watch() const { return static_cast<std::size_t>(players_on(Team::neutral)) < max_spectators; }

bool Room::keeps_seat_for(std::string_view token) const {
    return std::ranges::any_of(people_, [&](const Person& person) { return same_secret(person.token, token); });
}

RoomSummary Room::summary() const {
    return {code_, level_.content->level().name,
            static_cast<std::uint8_t>(players_on(Team::one) + players_on(Team::two)),
            static_cast<std::uint8_t>(broadcast_.world().wizards.size()), in_lobby_};
}

Roster Room::roster() const {
    Roster roster{code_,
                  is_private_,
                  in_lobby_,
                  options_.against_bots,
                  options_.bots,
                  no_seat,
                  static_cast<std::uint8_t>(players_on(Team::neutral))};
    roster.seats.resize(broadcast_.world().wizards.size());
    for (const Person& person : people_) {
        if (person.seat == no_seat) continue;
        roster.seats[person.seat] = {person.member ? Occupant::player : Occupant::away,
                                     person.readiness != Readiness::not_yet, person.name};
        if (roster.leader == no_seat && person.member) roster.leader = person.seat;
    }
    return roster;
}

void Room::admit(SecureLink link, const Hello& hello) {
    auto person = std::ranges::find(people_, hello.token, &Person::token);
    if (hello.intent == Intent::rejoin) {
        log(fmt::format("{} is back", quote(person->name)));
        if (!person->member) announce(NoticeKind::back, *person);
    } else {
        const bool awaited_opponent = in_lobby_ && !has_two_sides();
        const std::uint8_t seat = hello.intent == Intent::spectate ? no_seat : fairest_seat();
        const std::string_view name = trimmed(hello.name);
        person = people_.insert(people_.end(), {std::string(name.empty() ? "Wizard" : name), random_bytes(token_size),
                                                seat, hello.readiness});
        log(seat == no_seat ? fmt::format("{} is watching", quote(person->name))
                            : fmt::format("{} joined team {}", quote(person->name), number_of(team_of(seat))));
        announce(NoticeKind::joined, *person);
        // A new opponent gets the whole time to be ready, and does not see the end of another's match.
        if (awaited_opponent && has_played_ && seat != no_seat) {
            has_played_ = false;
            lobby_ticks_ = 0;
            set_stage();
        }
    }
    person->away = 0;
    person->member.emplace(std::move(link)).send(Admission{person->token, code_});
    roster_changed_ = true;
}

void Room::announce(NoticeKind kind, const Person& player) {
    if (player.seat == no_seat) return;
    for (Person& listener : people_)
        if (listener.member && &listener != &player)
            listener.member->send(Notice{kind, player.name, team_of(player.seat)});
}

void Room::attend(Person& person) {
    if (!person.member) {
        person.has_left = ++person.away > seat_grace;
        return;
    }
    try {
        for (const Message& message : person.member->listen())
            dispatch(message,
                     [&](const auto& request) -> decltype(handle(person, request)) { handle(person, request); });
    } catch (const Error& error) {
        log(fmt::format("{} is sent away: {}", quote(person.name), error.what()));
        person.member->send(Refusal{error.what()});
        person.has_left = true;
    }
    if (person.has_left || !person.member->is_lost()) return;
    log(fmt::format("{} is cut off", quote(person.name)));
    announce(NoticeKind::cut_off, person);
    person.member.reset();
    roster_changed_ = true;
}

void Room::handle(Person& person, const SetReady& request) {
    if (!in_lobby_ || request.ready == (person.readiness != Readiness::not_yet)) return;
    person.readiness = request.ready ? Readiness::once : Readiness::not_yet;
    roster_changed_ = true;
}

void Room::handle(Person& person, const TakeSeat& request) {
    // A request may cross with the start of the match, or with another's for the same seat.
    if (!in_lobby_ || person.seat == no_seat || request.seat >= broadcast_.world().wizards.size() ||
        std::ranges::find(people_, request.seat, &Person::seat) != people_.end())
        return;
    person.seat = request.seat;
    roster_changed_ = true;
}

void Room::handle(Person& person, const SetBots& request) {
    if (!in_lobby_ || person.seat == no_seat || person.seat != roster().leader) return;
    options_.against_bots = request.against_bots;
    options_.bots = request.bots;
    roster_changed_ = true;
}

void Room::handle(Person& person, const Chat& request) {
    if (trimmed(request.text).empty() || !person.member->chat.spend()) return;
    for (Person& listener : people_)
        if (listener.member) listener.member->send(Chat{request.text, person.name, team_of(person.seat)});
}

void Room::handle(Person& person, const Goodbye& /*request*/) { person.has_left = true; }

bool Room::has_two_sides() const {
    return options_.against_bots || (players_on(Team::one) > 0 && players_on(Team::two) > 0);
}

bool Room::can_start() const {
    int ready = 0;
    bool all_ready = true;
    bool all_asked = true;
    for (const Person& person : people_) {
        if (person.seat == no_seat || !person.member) continue;
        ready += person.readiness != Readiness::not_yet ? 1 : 0;
        all_ready = all_ready && person.readiness != Readiness::not_yet;
        all_asked = all_asked && person.readiness == Readiness::once;
    }
    if (ready == 0 || !has_two_sides()) return false;
    if (has_played_ && lobby_ticks_ < (all_asked ? round_pause : pause_between_matches)) return false;
    return all_ready || (!is_private_ && lobby_ticks_ > longest_wait);
}

/// A fresh fight on the newest level, whose seats may be others.
void Room::set_stage() {
    const std::size_t seats_before = broadcast_.world().wizards.size();
    broadcast_.start(level_, seeds_.next(), options_.bots);
    roster_changed_ = true;
    if (broadcast_.world().wizards.size() == seats_before) return;
    std::vector<Person*> players;
    for (Person& person : people_)
        if (std::exchange(person.seat, no_seat) != no_seat) players.push_back(&person);
    for (Person* const player : players) player->seat = fairest_seat();
}

void Room::start_match() {
    set_stage();
    in_lobby_ = false;
    has_played_ = true;
    for (Person& person : people_)
        if (person.readiness == Readiness::once) person.readiness = Readiness::not_yet;
    if (options_.replays) broadcast_.record(*options_.replays, owners_in(roster()));
}

void Room::use_level(ServedLevel level) {
    level_ = std::move(level);
    if (!has_played_) set_stage();
}

void Room::edit_level(ServedLevel level) {
    const Level& before = broadcast_.level().content->level();
    const bool same_shape =
        level.content->level().mode == before.mode && level.content->level().team_size == before.team_size;
    level_ = std::move(level);
    if (same_shape)
        broadcast_.edit(level_);
    else if (has_played_)
        start_match();
    else
        set_stage();
}

void Room::assign_bots() {
    Fight& fight = broadcast_.fight();
    for (std::size_t seat = 0; seat < fight.world().wizards.size(); ++seat) {
        const auto person = std::ranges::find(people_, seat, &Person::seat);
        const bool needs_bot = person == people_.end() || !person->member;
        if (needs_bot != fight.bot(seat).has_value())
            fight.set_bot(seat, needs_bot ? std::optional(options_.bots) : std::nullopt);
    }
}

void Room::play() {
    const World& world = broadcast_.world();
    for (Person& person : people_) {
        if (!person.member) continue;
        const Command command = person.member->commands.next();
        if (person.seat != no_seat)
            broadcast_.fight().set_input(person.seat, input_for(command, world.wizards[person.seat].at));
    }
    const bool running = !in_lobby_ || (has_played_ && lobby_ticks_ < pause_between_matches);
    broadcast_.tick(running);
    if (!running || world.match.ended_at != world.tick) return;
    log(describe_result(world.match));
    if (world.match.phase != Phase::match_over) return;
    in_lobby_ = roster_changed_ = true;
    lobby_ticks_ = 0;
}

void Room::send_snapshots() {
    const auto number = static_cast<std::uint32_t>(frame_ / snapshot_interval);
    TeamMask audience = 0;
    for (const Person& person : people_)
        if (person.member) audience |= only(team_of(person.seat));
    broadcast_.look(audience, number);
    for (Person& person : people_)
        if (person.member) broadcast_.show(*person.member, person.seat, number);
}

void Room::tick() {
    for (Person& person : people_) attend(person);
    for (const Person& person : people_) {
        if (!person.has_left) continue;
        log(fmt::format("{} left", quote(person.name)));
        announce(NoticeKind::left, person);
        roster_changed_ = true;
    }
    people_.remove_if([](const Person& person) { return person.has_left; });
    if (in_lobby_) {
        lobby_ticks_ = has_played_ || has_two_sides() ? std::min(lobby_ticks_ + 1, longest_wait + 1) : 0;
        if (can_start()) start_match();
    }
    if (std::exchange(roster_changed_, false)) {
        assign_bots();
        const Roster present = roster();
        for (Person& person : people_)
            if (person.member) person.member->send(present);
    }
    play();
    if (++frame_ % snapshot_interval == 0) send_snapshots();
}

void Room::close(const std::string& reason) {
    for (Person& person : people_)
        if (person.member) person.member->send(Refusal{reason});
    people_.clear();
}

void Room::log(const std::string& line) const {
    if (options_.log) options_.log(line);
}

} // namespace wd
