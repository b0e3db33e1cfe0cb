#pragma once

#include "common/net/transport/connection.hpp"
#include "common/net/transport/discovery.hpp"

namespace wd {

// Connections over ENet.

/// Each call returns at once, and connects as it is polled. Once the host's name is found, a call goes to the last
/// known address while the name is looked up again. It and its copies belong to one thread.
Dial dial_over_udp(const Address& address);
inline std::unique_ptr<Connection> connect_over_udp(const Address& address) { return dial_over_udp(address)(); }

class UdpHost;

/// A port that players connect to. It and its connections belong to one thread.
class UdpListener {
public:
    /// An empty host means every interface, and port 0 any free one. Throws an Error if the port cannot be opened.
    explicit UdpListener(const Address& address);

    std::uint16_t port() const;
    /// Its answer to those who look for games.
    void advertise(const Advert& advert);
    /// Takes in what has arrived, and returns the new connections.
    std::vector<std::unique_ptr<Connection>> poll();
    /// Sends what the connections have queued.
    void flush();

private:
    std::shared_ptr<UdpHost> host_;
};

} // namespace wd
