#pragma once

#include "common/net/server.hpp"

#include <atomic>
#include <thread>

namespace wd {

/// A server on a thread of this process, for solo play and for hosting, so that a slow frame never slows the match.
class LocalServer {
public:
    explicit LocalServer(ServerOptions options) : server_(std::move(options)), port_(server_.port()) {
        ConnectionPair link = connect_in_memory();
        own_connection_ = std::move(link.client);
        server_.admit(std::move(link.server));
        thread_ = std::jthread([this](const std::stop_token& stop) {
            server_.run([&] {
                while (paused_ && !stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
                return !stop.stop_requested();
            });
        });
    }

    /// The local player's end of the link. There is only one.
    std::unique_ptr<Connection> take_connection() { return std::move(own_connection_); }

    std::uint16_t port() const { return port_; }
    void pause(bool paused) { paused_ = paused; }

private:
    Server server_;
    std::uint16_t port_;
    std::unique_ptr<Connection> own_connection_;
    std::atomic<bool> paused_ = false;
    std::jthread thread_;
};

} // namespace wd
