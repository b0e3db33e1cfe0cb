#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

namespace wd {

/// Passes datagrams between one client and a server on loopback, late, out of order, twice or not at all.
class Relay {
public:
    explicit Relay(std::uint16_t server_port);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    std::uint16_t port() const { return port_; }
    int dropped() const { return dropped_; }

private:
    void run(const std::stop_token& stop, std::uint16_t server_port);

    int socket_;
    std::uint16_t port_ = 0;
    std::atomic<int> dropped_ = 0;
    std::jthread thread_;
};

} // namespace wd
