#pragma once

#include "common/net/server/reception.hpp"
#include "common/net/server/room.hpp"
#include "common/net/transport/udp.hpp"

#include <mutex>

namespace wd {

struct ServerOptions {
    std::vector<ServedLevel> levels; ///< New rooms take them in turn.
    std::optional<Address> listen_on;
    KeyPair key = KeyPair::fresh();
    std::string name; ///< For the list of games on the local network.
    std::string password;
    std::size_t most_rooms = 1;
    bool private_rooms = false;        ///< Players may open their own, and bring a level.
    std::optional<std::uint64_t> seed; ///< With none, nobody can guess one.
    RoomOptions room;
};

/// Greets connections, and fills rooms with them as they come. Solo play, a host and wizard-server all use it.
class Server {
public:
    explicit Server(ServerOptions options);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    /// Tells everyone that it stops.
    ~Server();

    /// 0 unless it listens.
    std::uint16_t port() const { return listener_ ? listener_->port() : 0; }
    void admit(std::unique_ptr<Connection> connection) { reception_.greet(std::move(connection)); }
    /// Replaces one of its levels. Each room that has it takes the new one for its next match.
    void use_level(std::size_t index, const ServedLevel& level);
    /// Replaces its first level, in the matches that are running too. No message does this.
    void edit_level(const ServedLevel& level);

    /// Has the next tick begin with that. Any thread may call it.
    void post(std::function<void(Server&)> task);
    void tick();

    struct Pace {
        std::uint64_t ticks = 0;
        std::uint64_t late = 0; ///< Those that began a whole tick behind time.
        double seconds = 0;
    };
    /// Ticks 60 times a second for as long as `keep_going` says so.
    Pace run(const std::function<bool()>& keep_going);

    struct Entry {
        template <class... Arguments>
        explicit Entry(std::optional<std::size_t> index, Arguments&&... arguments)
            : room(std::forward<Arguments>(arguments)...), level(index) {}

        Room room;
        std::optional<std::size_t> level; ///< Which of the server's it plays.
        double overtime = 0;              ///< Processor time past what an uploaded level is allowed.
    };
    const std::list<Entry>& rooms() const { return rooms_; }

private:
    void place(Guest& guest);
    Room* room_with_seat_for(std::string_view token);
    Room& find_room(const Guest& guest);
    Room& open_room(bool is_private, const std::optional<ServedLevel>& brought);
    void tick(Entry& entry) const;
    void advertise();

    ServerOptions options_;
    std::optional<UdpListener> listener_;
    Reception reception_;
    std::list<Entry> rooms_;
    std::size_t rooms_opened_ = 0;
    std::uint64_t ticks_ = 0;
    std::mutex tasks_mutex_;
    std::vector<std::function<void(Server&)>> tasks_;
};

} // namespace wd
