#pragma once

#include "common/net/room.hpp"
#include "common/net/udp.hpp"

#include <list>

namespace wd {

struct ServerOptions {
    std::vector<ServedLevel> levels; ///< New rooms take them in turn.
    std::optional<Address> listen_on;
    std::string password;
    std::size_t most_rooms = 1;
    RoomOptions room;
};

/// Greets connections, and fills rooms with them as they come. Solo play, a host and wizard-server all use it.
class Server {
public:
    explicit Server(ServerOptions options);

    /// 0 unless it listens.
    std::uint16_t port() const { return listener_ ? listener_->port() : 0; }

    void admit(std::unique_ptr<Connection> connection);
    void tick();

    /// Ticks 60 times a second for as long as `keep_going` says so.
    void run(const std::function<bool()>& keep_going);

    std::size_t room_count() const { return rooms_.size(); }

private:
    struct Visitor {
        std::unique_ptr<Connection> connection;
        std::string nonce;
        Tick patience;
    };

    bool attend(Visitor& visitor);
    Room& find_room();

    ServerOptions options_;
    std::optional<UdpListener> listener_;
    std::list<Visitor> visitors_;
    std::list<Room> rooms_;
    std::size_t rooms_opened_ = 0;
};

/// The password from a `--password-file`, without its line break.
std::string read_password(const std::string& file);

} // namespace wd
