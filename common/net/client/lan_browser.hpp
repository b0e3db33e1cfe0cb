#pragma once

#include "common/net/protocol/messages.hpp"
#include "common/net/transport/discovery.hpp"

#include <vector>

namespace wd {

/// Keeps a list of the games on the local network.
class LanBrowser {
public:
    struct Game {
        Address address;
        Advert advert;
        float age = 0; ///< Seconds since its last reply.
    };

    explicit LanBrowser(std::uint16_t port = default_port) : port_(port) {}

    /// It broadcasts a query once a second, and forgets a game that has stopped replying.
    const std::vector<Game>& poll(float seconds);

private:
    DiscoverySocket socket_;
    std::uint16_t port_;
    float until_query_ = 0;
    std::vector<Game> games_;
};

} // namespace wd
