#include "common/net/room.hpp"

#include "common/core/error.hpp"

#include <utility>

namespace wd {
namespace {

constexpr Tick pause_between_matches = 8 * ticks_per_second;

void send_in_parts(Connection& connection, std::uint32_t frame, std::string_view bytes) {
    constexpr std::size_t part_size = max_datagram - 16;
    const auto count = static_cast<std::uint16_t>((bytes.size() + part_size - 1) / part_size);
    for (std::uint16_t index = 0; index < count; ++index)
        connection.send(Channel::latest, encode(SnapshotPart{frame, index, count,
                                                             std::string(bytes.substr(index * part_size, part_size))}));
}

} // namespace

ServedLevel serve(const Pack& pack, const std::string& source_name) {
    SharedContent content = playable_content(pack, source_name);
    // A designer's notes and folders are not for the players.
    Pack shared = pack;
    shared.level.notes.clear();
    shared.rules.notes.clear();
    shared.level.rules = Level{}.rules;
    return {std::move(content), std::make_shared<const std::string>(encode_pack(shared))};
}

std::string describe_result(const Match& match) {
    const std::string outcome =
        match.winner == Team::neutral ? "a draw" : fmt::format("team {} wins", number_of(match.winner));
    return fmt::format("Round {}: {} ({}-{})", match.round, outcome, match.wins[Team::one], match.wins[Team::two]);
}

Room::Room(ServedLevel level, RoomOptions options, std::uint64_t seed)
    : level_(std::move(level)), options_(std::move(options)), seeds_(seed),
      fight_(level_.content, seeds_.next(), options_.bots, options_.bots, Opening::countdown),
      seats_(fight_.world().wizards.size()) {}

bool Room::has_free_seat() const { return players_on(Team::one) + players_on(Team::two) < std::ssize(seats_); }
bool Room::is_deserted() const { return players_on(Team::one) + players_on(Team::two) == 0; }

int Room::players_on(Team team) const {
    return static_cast<int>(std::ranges::count_if(
        fight_.world().wizards, [&](const Wizard& wizard) { return wizard.team == team && seats_[wizard.id.index]; }));
}

void Room::seat(std::unique_ptr<Connection> connection, const std::string& name) {
    const Team team = players_on(Team::two) < players_on(Team::one) ? Team::two : Team::one;
    const auto wizard = std::ranges::find_if(
        fight_.world().wizards, [&](const Wizard& other) { return other.team == team && !seats_[other.id.index]; });
    const auto index = static_cast<std::uint8_t>(wizard->id.index);
    connection->send(Channel::reliable, encode(Welcome{*level_.pack, index}));
    seats_[index] = Player{std::move(connection), name};
    fight_.set_bot(index, std::nullopt);
    log(fmt::format("{} joined team {}", quote(name), number_of(team)));
    if (options_.against_bots || (players_on(Team::one) > 0 && players_on(Team::two) > 0)) waiting_ = false;
    send_roster();
}

/// Returns whether the player is still there.
bool Room::listen_to(Player& player) {
    try {
        while (const std::optional<std::string> packet = player.connection->receive()) {
            const Message message = decode_message(*packet);
            if (!std::holds_alternative<Inputs>(message)) fail("a message is out of place");
            player.inputs.add(std::get<Inputs>(message));
        }
        return player.connection->is_open();
    } catch (const Error& error) {
        player.connection->send(Channel::reliable, encode(Refusal{error.what()}));
        return false;
    }
}

void Room::tick() {
    ++frame_;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        std::optional<Player>& player = seats_[index];
        if (!player) continue;
        if (listen_to(*player)) {
            fight_.set_input(index, player->inputs.next());
        } else {
            log(fmt::format("{} left", quote(player->name)));
            player.reset();
            fight_.set_bot(index, options_.bots);
            send_roster();
        }
    }
    if (!waiting_) play();
    for (const Team team : playing_teams)
        if (players_on(team) > 0) send_views(team);
}

void Room::play() {
    fight_.advance();
    const World& world = fight_.world();
    if (world.match.ended_at == world.tick) log(describe_result(world.match));
    if (world.match.phase == Phase::match_over && world.tick >= world.match.ended_at + pause_between_matches)
        start_match();
}

void Room::start_match() {
    ++snapshot_.match;
    fight_ = Fight(level_.content, seeds_.next(), options_.bots, options_.bots, Opening::countdown);
    for (std::size_t index = 0; index < seats_.size(); ++index)
        if (seats_[index]) fight_.set_bot(index, std::nullopt);
}

void Room::send_roster() {
    Roster roster{.waiting = waiting_};
    for (const std::optional<Player>& player : seats_) roster.names.push_back(player ? player->name : "");
    for (const std::optional<Player>& player : seats_)
        if (player) player->connection->send(Channel::reliable, encode(roster));
}

void Room::send_views(Team team) {
    View& view = snapshot_.view;
    observe(fight_.world(), fight_.content(), team, view);
    const std::vector<Event> events = std::move(view.events);
    for (const Wizard& wizard : view.allies) {
        std::optional<Player>& player = seats_[wizard.id.index];
        if (!player) continue;
        player->events.insert(player->events.end(), events.begin(), events.end());
        // Every tick within this process, and 30 times a second over the network.
        if (player->connection->ping_milliseconds() && frame_ % 2 != 0) continue;
        view.events = std::exchange(player->events, {});
        snapshot_.last_input = player->inputs.last_played();
        send_in_parts(*player->connection, frame_, encode(snapshot_));
    }
}

void Room::log(const std::string& line) const {
    if (options_.log) options_.log(line);
}

} // namespace wd
