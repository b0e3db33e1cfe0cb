#pragma once

#include "common/net/server/server.hpp"
#include "common/net/transport/address.hpp"

#include <thread>

namespace wd {

/// A server inside the game or the editor, which their own player joins through memory.
class LocalServer {
public:
    /// For solo play. It has no socket and no thread, and runs only in `advance`.
    explicit LocalServer(ServerOptions options);
    /// For hosting. It also listens on UDP, and runs on a thread so that the host's slow frame never stalls a guest.
    /// Throws an Error if the port cannot be opened.
    LocalServer(ServerOptions options, const Address& address);

    bool is_solo() const { return port_ == 0; }
    /// 0 for solo play.
    std::uint16_t port() const { return port_; }
    const Dial& dial() const { return dial_; }

    /// Call it every frame. It does nothing while hosting.
    void advance(float seconds);
    /// Runs the task between two ticks, on the server's thread if it has one.
    void post(std::function<void(Server&)> task) { server_.post(std::move(task)); }

private:
    Server server_;
    Dial dial_;
    std::uint16_t port_ = 0;
    std::jthread thread_;
};

} // namespace wd
