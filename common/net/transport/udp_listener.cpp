#include "common/core/assert.hpp"
#include "common/core/bytes.hpp"
#include "common/net/transport/discovery.hpp"
#include "common/net/transport/resolver.hpp"
#include "common/net/transport/udp.hpp"
#include "common/net/transport/udp_host.hpp"
#include "common/net/transport/udp_migration.hpp"

#include <algorithm>
#include <utility>

namespace wd {
namespace {

/// With a thousand clients, the system's default buffers lose a quarter of their packets.
constexpr int socket_buffer_bytes = 4 << 20;

class UdpServerConnection final : public UdpConnection {
public:
    UdpServerConnection(std::shared_ptr<UdpHost> shared, ENetPeer& client) : UdpConnection(std::move(shared)) {
        attach(client);
    }

    ~UdpServerConnection() override {
        if (peer() != nullptr) enet_peer_disconnect_later(peer(), 0);
    }

private:
    bool always_keeps(Channel /*channel*/) const override { return false; }
};

} // namespace

UdpListener::UdpListener(const Address& address)
    : cookie_key_(random_bytes(checksum_size)), connect_order_(max_connections) {
    const ENetAddress own = resolve_address(address);
    host_ = std::make_shared<UdpHost>(&own, max_client_packet_bytes);
    for (const ENetSocketOption buffer : {ENET_SOCKOPT_RCVBUF, ENET_SOCKOPT_SNDBUF})
        enet_socket_set_option(host_->enet().socket, buffer, socket_buffer_bytes);
}

std::uint16_t UdpListener::port() const { return host_->enet().address.port; }

std::vector<std::unique_ptr<Connection>> UdpListener::poll() {
    std::vector<std::unique_ptr<Connection>> accepted;
    host_->service([this](std::string_view datagram) { return intercept(datagram); },
                   [&](ENetPeer& peer) { accepted.push_back(std::make_unique<UdpServerConnection>(host_, peer)); });
    return accepted;
}

void UdpListener::flush() { host_->flush(); }

void UdpListener::advertise(std::string_view reply) {
    WD_ASSERT(reply.size() <= discovery_query_size);
    discovery_reply_ = reply;
}

bool UdpListener::intercept(std::string_view datagram) {
    if (is_discovery_query(datagram)) {
        host_->reply(discovery_reply_);
        return true;
    }
    if (datagram.size() < 2 || validate_path(*host_, datagram, cookie_key_)) return true;
    // That id means a request to connect.
    if (read_peer_id(datagram) == ENET_PROTOCOL_MAXIMUM_PEER_ID) make_room_for_sender();
    return false;
}

/// ENet ignores a connect when it has no free peer, or too many at that address. The oldest peer that is not
/// established is evicted, so that half-open connections cannot lock players out.
void UdpListener::make_room_for_sender() {
    const ENetAddress& sender = host_->sender();
    const std::span<ENetPeer> peers = host_->peers();
    const auto is_free = [](const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECTED; };
    const auto has_same_ip = [&](const ENetPeer& peer) { return !is_free(peer) && peer.address.host == sender.host; };
    const std::size_t limit = is_loopback(sender) ? max_connections : max_connections_per_ip;
    host_->enet().duplicatePeers = limit;
    const bool ip_is_full = std::cmp_greater_equal(std::ranges::count_if(peers, has_same_ip), limit);
    if (ip_is_full || std::ranges::none_of(peers, is_free)) {
        ENetPeer* oldest = nullptr;
        for (ENetPeer& peer : peers)
            if (!is_established(peer) && (!ip_is_full || has_same_ip(peer)) &&
                (oldest == nullptr || connect_order_[peer.incomingPeerID] < connect_order_[oldest->incomingPeerID]))
                oldest = &peer;
        if (oldest == nullptr) return;
        if (UdpConnection* const connection = connection_of(*oldest)) connection->detach();
        enet_peer_reset(oldest);
    }
    // ENet takes the first free peer.
    const auto next = std::ranges::find_if(peers, is_free);
    WD_ASSERT(next != peers.end());
    connect_order_[next->incomingPeerID] = ++connects_;
    set_timeout(*next);
}

} // namespace wd
