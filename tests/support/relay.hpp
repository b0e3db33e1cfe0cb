#pragma once

#include "tests/support/bad_link.hpp"

#include <atomic>
#include <map>
#include <optional>
#include <thread>

namespace wd {

/// A UDP socket on loopback that never blocks.
class LoopbackSocket {
public:
    explicit LoopbackSocket(std::uint16_t port = 0);
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;
    ~LoopbackSocket();

    struct Datagram {
        std::uint16_t from;
        std::string bytes;
    };

    std::uint16_t port() const { return port_; }
    void send(std::uint16_t to, std::string_view bytes) const;
    std::optional<Datagram> receive() const;

private:
    int handle_;
    std::uint16_t port_ = 0;
};

/// Passes datagrams between one client and a server on loopback, late, out of order, twice or not at all.
class Relay {
public:
    explicit Relay(std::uint16_t server_port, LinkQuality quality = {})
        : server_port_(server_port), quality_(quality), random_(server_port) {}

    /// The one that the client calls.
    std::uint16_t port() const { return inside_.port(); }
    int dropped() const { return dropped_; }
    /// Moves its clock on, and passes on what is due.
    void advance(double seconds);
    /// As a router may: the server sees the client at a new port, and what it sends to the old one is lost.
    void change_port() { outside_ = std::make_unique<LoopbackSocket>(); }

    /// Sees each datagram, and says whether it is lost, on top of the random loss.
    std::function<bool(const std::string& datagram, bool to_server)> loses;

private:
    void hold(const std::string& datagram, bool to_server);

    LoopbackSocket inside_;
    std::unique_ptr<LoopbackSocket> outside_ = std::make_unique<LoopbackSocket>();
    std::uint16_t server_port_;
    std::uint16_t client_port_ = 0;
    LinkQuality quality_;
    Random random_;
    double now_ = 0;
    std::multimap<double, std::pair<bool, std::string>> held_;
    std::atomic<int> dropped_ = 0;
};

/// One that runs in real time, on a thread of its own.
struct RunningRelay {
    RunningRelay(std::uint16_t server_port, LinkQuality quality);

    std::string address() const { return "127.0.0.1:" + std::to_string(relay.port()); }

    Relay relay;
    std::jthread thread;
};

} // namespace wd
