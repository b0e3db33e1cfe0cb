#include "common/net/server/server.hpp"

#include "common/core/assert.hpp"
#include "common/core/bytes.hpp"
#include "common/core/text.hpp"

#include <chrono>
#include <thread>

namespace wd {
namespace {

// The CPU seconds that a room with an uploaded level may use in a tick, and how far it may run over in all.
constexpr double upload_seconds_per_tick = 0.001;
constexpr double max_overtime = 0.25;
constexpr std::ptrdiff_t max_uploaded_rooms = 64;

std::string random_room_code() {
    // No vowels, so it spells no word, and nothing that looks like a digit.
    constexpr std::string_view letters = "CDFGHJKMNPQRTVWX";
    std::string code = random_bytes(room_code_size);
    for (char& letter : code) letter = letters[static_cast<unsigned char>(letter) % letters.size()];
    return code;
}

std::uint64_t random_seed() {
    std::uint64_t seed = 0;
    for (const char byte : random_bytes(sizeof seed)) seed = seed << 8U | static_cast<unsigned char>(byte);
    return seed;
}

} // namespace

Server::Server(ServerOptions options)
    : options_(std::move(options)),
      handshaker_(
          options_.key, options_.password, options_.private_rooms,
          [this](std::string_view token) { return room_with_seat_for(token) != nullptr; }, options_.room.log) {
    WD_ASSERT(!options_.levels.empty());
}

Server::~Server() {
    for (Entry& entry : rooms_) entry.room.close("the server has stopped");
}

Room& Server::open_room(bool is_private, const std::optional<ServedLevel>& uploaded) {
    if (rooms_.size() >= options_.max_rooms) fail("the game is full");
    if (uploaded && std::ranges::count(rooms_, std::optional<std::size_t>(), &Entry::level) >= max_uploaded_rooms)
        fail("the server has no more room for players' levels");
    std::string code = random_room_code();
    while (std::ranges::any_of(rooms_, [&](const Entry& entry) { return entry.room.code() == code; }))
        code = random_room_code();

    const std::size_t number = rooms_opened_++;
    RoomOptions options = options_.room;
    if (options.log && options_.max_rooms > 1)
        options.log = [log = options_.room.log, number](const std::string& line) {
            log(fmt::format("room {}: {}", number + 1, line));
        };
    const std::optional<std::size_t> level = uploaded ? std::nullopt : std::optional(number % options_.levels.size());
    return rooms_
        .emplace_back(level, std::move(code), is_private, uploaded ? *uploaded : options_.levels[*level],
                      std::move(options), options_.seed ? *options_.seed + number : random_seed())
        .room;
}

Room* Server::room_with_seat_for(std::string_view token) {
    for (Entry& entry : rooms_)
        if (entry.room.holds_seat_for(token)) return &entry.room;
    return nullptr;
}

Room& Server::find_room(const JoiningClient& client) {
    const Hello& hello = client.hello;
    const auto find = [&](const auto& matches) -> Room* {
        const auto entry = std::ranges::find_if(rooms_, matches, &Entry::room);
        return entry != rooms_.end() ? &entry->room : nullptr;
    };
    if (hello.intent == Intent::rejoin) {
        Room* const room = room_with_seat_for(hello.token);
        if (room == nullptr) fail("your seat is no longer kept");
        return *room;
    }
    if (hello.intent == Intent::create) {
        if (!options_.private_rooms) fail("this host has only its own room");
        return open_room(true, client.level);
    }

    const bool watches = hello.intent == Intent::spectate;
    const auto has_place = [&](const Room& room) { return watches ? room.has_spectator_slot() : room.has_free_seat(); };
    if (!hello.code.empty()) {
        Room* const room = find([&](const Room& other) { return same_word(other.code(), trimmed(hello.code)); });
        if (room == nullptr) {
            handshaker_.note_wrong_guess(client.link);
            fail("no room has the code {}", quote(hello.code));
        }
        if (!has_place(*room)) fail("the room is full");
        return *room;
    }
    // The first pass looks for a lobby for a player, and for a running match for a spectator.
    for (const bool is_first_pass : {true, false})
        if (Room* const room = find([&](const Room& other) {
                return !other.is_private() && (other.is_in_lobby() != watches || !is_first_pass) && has_place(other);
            }))
            return *room;
    if (watches) fail("there is no match to watch");
    return open_room(false, std::nullopt);
}

void Server::place(JoiningClient& client) {
    if (client.hello.intent == Intent::list) {
        RoomList list;
        for (const Entry& entry : rooms_)
            if (!entry.room.is_private()) list.rooms.push_back(entry.room.summary());
        client.link.send(Channel::reliable, encode(list));
        return;
    }
    Room* room = nullptr;
    try {
        room = &find_room(client);
    } catch (const Error& error) {
        handshaker_.refuse(client.link, error.what());
        return;
    }
    room->admit(std::move(client.link), client.hello);
}

void Server::use_level(std::size_t index, const ServedLevel& level) {
    WD_ASSERT(index < options_.levels.size());
    options_.levels[index] = level;
    for (Entry& entry : rooms_)
        if (entry.level == index) entry.room.use_level(level);
}

void Server::edit_level(const ServedLevel& level) {
    options_.levels.front() = level;
    for (Entry& entry : rooms_)
        if (entry.level == 0U) entry.room.edit_level(level);
}

void Server::post(std::function<void(Server&)> task) {
    const std::lock_guard lock(tasks_mutex_);
    tasks_.push_back(std::move(task));
}

void Server::tick(Entry& entry) const {
    const double start = entry.level ? 0 : thread_seconds();
    entry.room.tick();
    if (entry.room.is_empty()) entry.room.close("the players have left");
    if (entry.level) return;
    entry.overtime = std::max(0., entry.overtime + thread_seconds() - start - upload_seconds_per_tick);
    if (entry.overtime <= max_overtime) return;
    entry.room.close("this level takes too much of the server's time");
    if (options_.room.log) options_.room.log("closed a room whose level took too much time");
}

void Server::advertise() {
    Advert advert{.name = options_.name,
                  .level = options_.levels.front().content->level().name,
                  .needs_password = !options_.password.empty()};
    for (const Entry& entry : rooms_)
        advert.players = static_cast<std::uint16_t>(advert.players + entry.room.summary().players);
    const std::string reply = encode_advert(advert);
    for (const auto& listener : listeners_) listener->advertise(reply);
}

void Server::run_posted_tasks() {
    std::vector<std::function<void(Server&)>> tasks;
    {
        const std::lock_guard lock(tasks_mutex_);
        tasks.swap(tasks_);
    }
    for (const auto& task : tasks) task(*this);
}

void Server::tick() {
    run_posted_tasks();
    if (ticks_++ % ticks_per_second == 0) advertise();
    for (const auto& listener : listeners_)
        for (std::unique_ptr<Connection>& connection : listener->poll()) admit(std::move(connection));
    for (JoiningClient& client : handshaker_.tick()) place(client);
    for (Entry& entry : rooms_) tick(entry);
    rooms_.remove_if([](const Entry& entry) { return entry.room.is_empty(); });
    for (const auto& listener : listeners_) listener->flush();
}

void Server::advance(float seconds) {
    WD_ASSERT(seconds >= 0);
    ticks_due_ = std::min(ticks_due_ + seconds * ticks_per_second, max_ticks_per_frame);
    for (; ticks_due_ >= 1; --ticks_due_) tick();
}

Server::RunStats Server::run(const std::function<bool()>& keep_going) {
    using Clock = std::chrono::steady_clock;
    constexpr auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
    RunStats stats;
    const Clock::time_point start = Clock::now();
    for (auto due = start; keep_going(); std::this_thread::sleep_until(due)) {
        ++stats.ticks;
        if (Clock::now() > due + period) ++stats.late;
        tick();
        // After a long stall the match goes on from there, and does not race to catch up.
        due = std::max(due + period, Clock::now() - 6 * period);
    }
    stats.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return stats;
}

} // namespace wd
