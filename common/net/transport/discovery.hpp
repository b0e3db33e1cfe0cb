#pragma once

#include "common/net/transport/address.hpp"

#include <optional>
#include <vector>

namespace wd {

/// What a server tells those who look for games on the local network.
struct Advert {
    std::string name;
    std::string level;
    std::uint16_t players = 0;
    bool needs_password = false;
};

bool is_discovery_query(std::string_view datagram);
/// It is never longer than the query, so a server cannot be used to multiply forged traffic.
std::string encode_advert(const Advert& advert);
/// Throws an Error if it is not one. Its text comes out safe to show.
Advert decode_advert(std::string_view datagram);

/// Looks for games by broadcast, on each network that this computer is on.
class LanSearch {
public:
    struct Game {
        Address address;
        Advert advert;
        float age = 0;
    };

    explicit LanSearch(std::uint16_t port = default_port);
    LanSearch(const LanSearch&) = delete;
    LanSearch& operator=(const LanSearch&) = delete;
    ~LanSearch();

    /// It asks once a second, and forgets a game that has stopped answering.
    const std::vector<Game>& poll(float seconds);

private:
    int socket_;
    std::uint16_t port_;
    float until_query_ = 0;
    std::vector<Game> games_;
};

} // namespace wd
