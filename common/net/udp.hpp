#pragma once

#include "common/net/connection.hpp"

#include <string_view>
#include <vector>

// Connections over ENet.
namespace wd {

inline constexpr std::uint16_t default_port = 7777;

struct Address {
    std::string host;
    std::uint16_t port = default_port;
};

/// Reads `HOST` or `HOST:PORT`.
Address parse_address(std::string_view text, std::uint16_t port_if_none = default_port);

/// Starts to connect, and returns at once unless a name must be looked up.
std::unique_ptr<Connection> connect_over_udp(const Address& address);

class UdpHost;

/// A port that players connect to. It and its connections belong to one thread.
class UdpListener {
public:
    /// An empty host means every interface, and port 0 any free one. Throws an Error if the port cannot be opened.
    explicit UdpListener(const Address& address);

    std::uint16_t port() const;

    /// Takes in what has arrived, and returns the new connections.
    std::vector<std::unique_ptr<Connection>> poll();

    /// Sends what the connections have queued.
    void flush();

private:
    std::shared_ptr<UdpHost> host_;
};

} // namespace wd
