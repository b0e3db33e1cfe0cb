#include "common/net/transport/udp_migration.hpp"

#include "common/core/bytes.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

// To ENet both would mean a compressed datagram, which we never send.
constexpr std::string_view path_challenge_magic = "wdp?";
constexpr std::string_view path_response_magic = "wdp!";
constexpr std::size_t cookie_size = 8;
constexpr std::size_t path_challenge_size = path_challenge_magic.size() + cookie_size;

bool is_same_address(const ENetAddress& a, const ENetAddress& b) { return a.host == b.host && a.port == b.port; }

std::string path_response(enet_uint16 peer_id, std::string_view cookie, const ENetPeer& peer) {
    return std::string(path_response_magic) + static_cast<char>(peer_id >> 8U) + static_cast<char>(peer_id) +
           hash_bytes(cookie, checksum_size, connection_of(peer)->migration_key());
}

/// Null unless that peer is allowed to move, and the sender is at another address.
ENetPeer* find_moved_peer(const UdpHost& host, enet_uint16 peer_id) {
    if (peer_id >= host.peers().size()) return nullptr;
    ENetPeer& peer = host.peers()[peer_id];
    return is_established(peer) && !is_same_address(peer.address, host.sender()) ? &peer : nullptr;
}

/// It depends on both addresses, so a response is valid for that one move only.
std::string cookie_for(const ENetAddress& from, const ENetAddress& to, std::string_view key) {
    return hash_bytes(fmt::format("{}:{} {}:{}", from.host, from.port, to.host, to.port), checksum_size, key)
        .substr(0, cookie_size);
}

} // namespace

bool validate_path(const UdpHost& host, std::string_view datagram, std::string_view cookie_key) {
    const auto cookie = [&](const ENetPeer& peer) { return cookie_for(peer.address, host.sender(), cookie_key); };
    if (datagram.starts_with(path_response_magic) && datagram.size() > path_response_magic.size() + 2) {
        ENetPeer* const peer = find_moved_peer(host, read_peer_id(datagram.substr(path_response_magic.size())));
        if (peer != nullptr && same_secret(datagram, path_response(peer->incomingPeerID, cookie(*peer), *peer)))
            peer->address = host.sender();
        return true;
    }
    // A challenge is never longer than what caused it, so the server cannot be used to amplify forged traffic.
    if (datagram.size() < path_challenge_size) return false;
    if (const ENetPeer* const peer = find_moved_peer(host, read_peer_id(datagram)))
        host.reply(std::string(path_challenge_magic) + cookie(*peer));
    return false;
}

bool answer_path_challenge(const UdpHost& host, std::string_view datagram) {
    if (!datagram.starts_with(path_challenge_magic)) return false;
    const ENetPeer& server = host.peers().front();
    if (datagram.size() == path_challenge_size && is_established(server) &&
        is_same_address(server.address, host.sender()))
        host.reply(path_response(server.outgoingPeerID, datagram.substr(path_challenge_magic.size()), server));
    return true;
}

} // namespace wd
