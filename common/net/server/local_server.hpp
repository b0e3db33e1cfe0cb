#pragma once

#include "common/net/server/server.hpp"

#include <atomic>
#include <thread>

namespace wd {

/// A server on a thread of this process, for solo play and for hosting, so that a slow frame never slows the match.
class LocalServer {
public:
    explicit LocalServer(ServerOptions options) : server_(std::move(options)), port_(server_.port()) {
        thread_ = std::jthread([this](const std::stop_token& stop) {
            server_.run([&] {
                while (paused_ && !stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
                return !stop.stop_requested();
            });
        });
    }

    /// A client's end of a link that needs no socket.
    std::unique_ptr<Connection> connect() {
        const auto link = std::make_shared<ConnectionPair>(connect_in_memory());
        std::unique_ptr<Connection> client = std::move(link->client);
        post([link](Server& server) { server.admit(std::move(link->server)); });
        return client;
    }

    /// Runs it on the server's thread, between two ticks.
    void post(std::function<void(Server&)> task) { server_.post(std::move(task)); }
    std::uint16_t port() const { return port_; }
    void pause(bool paused) { paused_ = paused; }

private:
    Server server_;
    std::uint16_t port_;
    std::atomic<bool> paused_ = false;
    std::jthread thread_;
};

} // namespace wd
