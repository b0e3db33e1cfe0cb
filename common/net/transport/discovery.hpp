#pragma once

#include "common/net/transport/address.hpp"

#include <vector>

// LAN discovery: a client broadcasts a query, and each server's UDP listener replies.
namespace wd {

/// A query is padded to this size and no reply is longer, so a server cannot be used to amplify forged traffic.
inline constexpr std::size_t discovery_query_size = 320;

bool is_discovery_query(std::string_view datagram);

class DiscoverySocket {
public:
    struct Reply {
        Address sender;
        std::string bytes;
    };

    /// Throws an Error if it cannot be opened.
    DiscoverySocket();
    DiscoverySocket(const DiscoverySocket&) = delete;
    DiscoverySocket& operator=(const DiscoverySocket&) = delete;
    ~DiscoverySocket();

    /// To that port, on each network that this computer is on.
    void broadcast_query(std::uint16_t port) const;
    /// Does not block. Anything on the network may have sent them.
    std::vector<Reply> receive(std::size_t max_replies) const;

private:
    int socket_;
};

} // namespace wd
