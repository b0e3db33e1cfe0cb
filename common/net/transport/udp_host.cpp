#include "common/net/transport/udp_host.hpp"

#include "common/core/assert.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

namespace wd {
namespace {

constexpr enet_uint32 peer_timeout_ms = 8000;
constexpr std::uint64_t ip_and_udp_header = 28;
/// ENet's default of 1,400 bytes is too much for tunnels and some mobile networks.
constexpr enet_uint32 mtu = 1200;
// ENet would fragment a longer packet, and send the fragments reliably.
static_assert(max_payload + encryption_overhead + sizeof(ENetProtocolHeader) + sizeof(ENetProtocolSendFragment) <= mtu);
/// Reads and failed sends in one service, so that a flood cannot keep the tick from running.
constexpr std::size_t max_socket_calls = 4 * max_connections;
constexpr int final_resends = 3;

/// ENet passes its hook no context.
thread_local const UdpHost::Intercept* active_intercept = nullptr;

int call_intercept(ENetHost* host, ENetEvent* /*event*/) {
    return (*active_intercept)({reinterpret_cast<const char*>(host->receivedData), host->receivedDataLength}) ? 1 : 0;
}

} // namespace

UdpHost::UdpHost(const ENetAddress* bind, std::size_t max_received_bytes) {
    if (enet_initialize() != 0) fail("the network cannot start");
    host_ = enet_host_create(bind, bind != nullptr ? max_connections : 1, udp_channel_count, 0, 0);
    if (host_ == nullptr) {
        const std::string reason = std::generic_category().message(errno);
        fail("cannot open UDP port {}: {}", bind != nullptr ? bind->port : 0, reason);
    }
    host_->maximumPacketSize = max_received_bytes;
    host_->maximumWaitingData = max_packet_burst * max_payload + max_received_bytes;
    host_->intercept = call_intercept;
    host_->mtu = mtu;
    for (ENetPeer& peer : peers()) peer.mtu = mtu;
}

/// It sends no ENet disconnect, which would make the other end drop our final packets unread.
UdpHost::~UdpHost() {
    flush();
    // Nobody will be here to retransmit them, and waiting for acks would block, so they are sent several times.
    host_->intercept = [](ENetHost* /*host*/, ENetEvent* /*event*/) { return 1; };
    for (int resend = 0; resend < final_resends; ++resend) {
        for (ENetPeer& peer : peers()) {
            peer.nextTimeout = host_->serviceTime;
            ENetList* const unacknowledged = &peer.sentReliableCommands;
            for (auto* node = enet_list_begin(unacknowledged); node != enet_list_end(unacknowledged); node = node->next)
                reinterpret_cast<ENetOutgoingCommand*>(node)->roundTripTimeout = 0;
        }
        enet_host_service(host_, nullptr, 0);
    }
    enet_host_destroy(host_);
}

void UdpHost::flush() {
    // ENet silently stops at the first datagram that the system refuses. That datagram counts as lost, so another
    // pass gets past it. `commandCount` is that of the last datagram that a pass built, so 0 means that all are out.
    do {
        host_->commandCount = 0;
        enet_host_flush(host_);
    } while (host_->commandCount != 0);
}

void UdpHost::service(const Intercept& intercept, const std::function<void(ENetPeer&)>& on_connect) {
    active_intercept = &intercept;
    for (std::size_t calls = 0; calls < max_socket_calls;) {
        // ENet reads at most 256 datagrams in a call, and may have no event to show for them. It returns -1 at one
        // that is oversized or cannot be sent, and the next call goes on from there.
        const enet_uint32 before = host_->totalReceivedPackets;
        ENetEvent event{};
        int found = enet_host_service(host_, &event, 0);
        const enet_uint32 read = host_->totalReceivedPackets - before;
        const bool is_drained = read < 256 && (found == 0 || (event.type == ENET_EVENT_TYPE_RECEIVE && read > 0));
        if (found < 0) found = enet_host_check_events(host_, &event);
        for (; found > 0; found = enet_host_check_events(host_, &event)) {
            UdpConnection* const connection = connection_of(*event.peer);
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // The default throttle drops packets on a link that has only jitter.
                enet_peer_throttle_configure(event.peer, 5000, 32, 0);
                on_connect(*event.peer);
            } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                if (connection != nullptr) connection->deliver(static_cast<Channel>(event.channelID), *event.packet);
                enet_packet_destroy(event.packet);
            } else if (connection != nullptr) {
                connection->detach();
            }
        }
        if (is_drained) break;
        calls += std::max(read, 1U);
    }
    active_intercept = nullptr;
}

void UdpHost::reply(std::string datagram) const {
    ENetBuffer buffer{};
    buffer.data = datagram.data();
    buffer.dataLength = datagram.size();
    enet_socket_send(host_->socket, &sender(), &buffer, 1);
}

UdpConnection::~UdpConnection() {
    if (peer_ != nullptr) detach();
}

void UdpConnection::attach(ENetPeer& peer) {
    WD_ASSERT(peer_ == nullptr);
    peer_ = &peer;
    peer.data = this;
    // ENet 1.3.17 accepts whatever MTU a client asks for.
    peer.mtu = std::min(peer.mtu, mtu);
    remote_ip_ = is_loopback(peer.address) ? 0 : peer.address.host;
    set_timeout(peer);
}

void UdpConnection::detach() {
    WD_ASSERT(peer_ != nullptr && connection_of(*peer_) == this);
    std::exchange(peer_, nullptr)->data = nullptr;
}

void UdpConnection::send(Packet packet) {
    if (peer_ == nullptr) return;
    const enet_uint32 flags = packet.channel == Channel::reliable ? ENET_PACKET_FLAG_RELIABLE : 0;
    ENetPacket* const sent = enet_packet_create(packet.bytes.data(), packet.bytes.size(), flags);
    // ENet has one size limit for both directions, but a server sends whole levels.
    const std::size_t limit = std::exchange(host_->enet().maximumPacketSize, packet.bytes.size());
    if (enet_peer_send(peer_, static_cast<enet_uint8>(packet.channel), sent) != 0) enet_packet_destroy(sent);
    host_->enet().maximumPacketSize = limit;
}

void UdpConnection::deliver(Channel channel, const ENetPacket& packet) {
    if (received_.size() < max_packet_burst || always_keeps(channel))
        received_.push_back({channel, {packet.data, packet.data + packet.dataLength}});
}

std::optional<Packet> UdpConnection::receive() {
    if (received_.empty()) return std::nullopt;
    Packet packet = std::move(received_.front());
    received_.pop_front();
    return packet;
}

ConnectionStats UdpConnection::stats() const {
    const ENetHost& totals = host_->enet();
    return {peer_ != nullptr ? static_cast<int>(peer_->roundTripTime) : 0,
            totals.totalSentData + ip_and_udp_header * totals.totalSentPackets,
            totals.totalReceivedData + ip_and_udp_header * totals.totalReceivedPackets};
}

void set_timeout(ENetPeer& peer) { enet_peer_timeout(&peer, 0, peer_timeout_ms, peer_timeout_ms); }

enet_uint16 read_peer_id(std::string_view bytes) {
    WD_ASSERT(bytes.size() >= 2);
    return (bytes_of(bytes)[0] << 8U | bytes_of(bytes)[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

} // namespace wd
