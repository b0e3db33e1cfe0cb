#include "common/net/transport/discovery.hpp"

#include "common/core/error.hpp"
#include "common/core/platform.hpp"

#include <enet/enet.h>

#include <array>

namespace wd {
namespace {

constexpr std::string_view query_magic = "wizard-duel?";

ENetBuffer buffer_over(std::string& bytes) {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

} // namespace

bool is_discovery_query(std::string_view datagram) {
    return datagram.size() == discovery_query_size && datagram.starts_with(query_magic);
}

DiscoverySocket::DiscoverySocket() : socket_(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)) {
    if (socket_ == ENET_SOCKET_NULL) fail("cannot open a socket to look for games");
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_BROADCAST, 1);
}

DiscoverySocket::~DiscoverySocket() { enet_socket_destroy(socket_); }

void DiscoverySocket::broadcast_query(std::uint16_t port) const {
    std::string query(query_magic);
    query.resize(discovery_query_size);
    const ENetBuffer buffer = buffer_over(query);
    for (const std::uint32_t network : broadcast_addresses()) {
        const ENetAddress to{network, port};
        enet_socket_send(socket_, &to, &buffer, 1);
    }
}

std::vector<DiscoverySocket::Reply> DiscoverySocket::receive(std::size_t max_replies) const {
    std::vector<Reply> replies;
    std::string datagram(discovery_query_size, '\0');
    ENetBuffer buffer = buffer_over(datagram);
    while (replies.size() < max_replies) {
        ENetAddress from{};
        const int size = enet_socket_receive(socket_, &from, &buffer, 1);
        if (size <= 0) break;
        std::array<char, 16> host{};
        enet_address_get_host_ip(&from, host.data(), host.size());
        replies.push_back({{host.data(), from.port}, datagram.substr(0, size)});
    }
    return replies;
}

} // namespace wd
