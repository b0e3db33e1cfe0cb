#include "common/net/server.hpp"

#include "common/core/error.hpp"
#include "common/core/platform.hpp"

#include <chrono>
#include <random>
#include <thread>

namespace wd {

Server::Server(ServerOptions options) : options_(std::move(options)) {
    if (options_.listen_on) listener_.emplace(*options_.listen_on);
}

void Server::admit(std::unique_ptr<Connection> connection) {
    std::string nonce = make_nonce();
    connection->send(Channel::reliable, encode(Challenge{.nonce = nonce}));
    visitors_.push_back({std::move(connection), std::move(nonce), 30 * ticks_per_second});
}

Room& Server::find_room() {
    for (const bool must_be_waiting : {true, false})
        for (Room& room : rooms_)
            if (room.has_free_seat() && (room.is_waiting() || !must_be_waiting)) return room;
    if (rooms_.size() >= options_.most_rooms) fail("the game is full");

    RoomOptions options = options_.room;
    if (options.log && options_.most_rooms > 1)
        options.log = [log = options_.room.log, number = rooms_opened_ + 1](const std::string& line) {
            log(fmt::format("room {}: {}", number, line));
        };
    std::random_device entropy;
    return rooms_.emplace_back(options_.levels[rooms_opened_++ % options_.levels.size()], std::move(options),
                               std::uniform_int_distribution<std::uint64_t>()(entropy));
}

/// Returns whether the visitor is dealt with.
bool Server::attend(Visitor& visitor) {
    const std::optional<std::string> packet = visitor.connection->receive();
    if (!packet) return !visitor.connection->is_open() || --visitor.patience < 0;
    try {
        const Message message = decode_message(*packet);
        const auto* const hello = std::get_if<Hello>(&message);
        if (hello == nullptr) fail("a message is out of place");
        if (!options_.password.empty() && hello->proof != prove_password(options_.password, visitor.nonce))
            fail("wrong password");
        const std::string name = printable(trimmed(hello->name), max_name_bytes);
        Room& room = find_room();
        room.seat(std::move(visitor.connection), name.empty() ? "Wizard" : name);
    } catch (const Error& error) {
        visitor.connection->send(Channel::reliable, encode(Refusal{error.what()}));
        if (options_.room.log) options_.room.log(fmt::format("refused a player: {}", error.what()));
    }
    return true;
}

void Server::tick() {
    if (listener_)
        for (std::unique_ptr<Connection>& connection : listener_->poll()) admit(std::move(connection));
    visitors_.remove_if([&](Visitor& visitor) { return attend(visitor); });
    for (Room& room : rooms_) room.tick();
    rooms_.remove_if([](const Room& room) { return room.is_deserted(); });
    if (listener_) listener_->flush();
}

void Server::run(const std::function<bool()>& keep_going) {
    using Clock = std::chrono::steady_clock;
    constexpr auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
    for (auto due = Clock::now(); keep_going(); std::this_thread::sleep_until(due)) {
        tick();
        // After a long stall the match goes on from there, and does not race to catch up.
        due = std::max(due + period, Clock::now() - 6 * period);
    }
}

std::string read_password(const std::string& file) {
    std::string password = read_file(file);
    password.erase(password.find_last_not_of("\r\n") + 1);
    if (password.empty()) fail("{}: the password is empty", file);
    return password;
}

} // namespace wd
