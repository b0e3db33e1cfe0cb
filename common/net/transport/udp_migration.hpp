#pragma once

#include "common/net/transport/udp_host.hpp"

// Connection migration, as in QUIC: a client whose address changes keeps its connection. The server sends a cookie to
// the new address, and moves the peer there when the cookie comes back signed with the connection's migration key.
// Both functions are for a `UdpHost::Intercept`, and return whether they have consumed the datagram.
namespace wd {

/// For the server. `cookie_key` is a secret of its own.
bool validate_path(const UdpHost& host, std::string_view datagram, std::string_view cookie_key);

/// For the client.
bool answer_path_challenge(const UdpHost& host, std::string_view datagram);

} // namespace wd
