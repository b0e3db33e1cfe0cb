#include "common/net/transport/discovery.hpp"

#include "common/core/platform.hpp"
#include "common/core/text.hpp"
#include "common/wire/bit_archive.hpp"

#include <enet/enet.h>

#include <algorithm>

namespace wd {
namespace {

constexpr std::string_view query_magic = "wizard-duel?";
constexpr std::string_view advert_magic = "wizard-duel!";
constexpr std::size_t query_size = 320;
constexpr std::size_t most_text = 32;
constexpr std::size_t most_games = 64;
constexpr float forgotten_after = 3.5F;

} // namespace

template <class Archive> void serialize(Archive& archive, Advert& advert) {
    archive(advert.name, advert.level, advert.players, advert.needs_password);
}

bool is_discovery_query(std::string_view datagram) {
    return datagram.size() == query_size && datagram.starts_with(query_magic);
}

std::string encode_advert(const Advert& advert) {
    return std::string(advert_magic) +
           to_wire(Advert{printable(advert.name, most_text), printable(advert.level, most_text), advert.players,
                          advert.needs_password});
}

Advert decode_advert(std::string_view datagram) {
    if (!datagram.starts_with(advert_magic)) fail("not an advert");
    auto advert = from_wire<Advert>(datagram.substr(advert_magic.size()));
    for (std::string* const text : {&advert.name, &advert.level}) *text = printable(*text, most_text);
    return advert;
}

LanSearch::LanSearch(std::uint16_t port) : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)), port_(port) {
    if (socket_ == ENET_SOCKET_NULL) fail("cannot open a socket to look for games");
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
}

LanSearch::~LanSearch() { enet_socket_destroy(socket_); }

const std::vector<LanSearch::Game>& LanSearch::poll(float seconds) {
    std::string datagram(query_magic);
    datagram.resize(query_size);
    ENetBuffer buffer{datagram.data(), datagram.size()};
    until_query_ -= seconds;
    if (until_query_ <= 0) {
        until_query_ = 1;
        for (const std::uint32_t everyone : broadcast_addresses()) {
            const ENetAddress to{everyone, port_};
            enet_socket_send(socket_, &to, &buffer, 1);
        }
    }
    for (Game& game : games_) game.age += seconds;
    std::erase_if(games_, [](const Game& game) { return game.age > forgotten_after; });

    for (std::size_t answers = 0; answers < most_games; ++answers) {
        ENetAddress from{};
        const int size = enet_socket_receive(socket_, &from, &buffer, 1);
        if (size <= 0) break;
        std::array<char, 16> host{};
        enet_address_get_host_ip(&from, host.data(), host.size());
        try {
            const Game game{{host.data(), from.port}, decode_advert(std::string_view(datagram).substr(0, size))};
            if (const auto known = std::ranges::find(games_, game.address, &Game::address); known != games_.end())
                *known = game;
            else if (games_.size() < most_games)
                games_.push_back(game);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): anything may answer a broadcast.
        }
    }
    return games_;
}

} // namespace wd
