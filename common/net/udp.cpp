#include "common/net/udp.hpp"

#include "common/core/error.hpp"
#include "common/core/platform.hpp"
#include "common/core/text.hpp"

#include <enet/enet.h>

#include <cerrno>
#include <cmath>
#include <deque>
#include <system_error>
#include <utility>

namespace wd {
namespace {

constexpr std::size_t channel_count = 2;
constexpr std::size_t most_players = 1024;
constexpr std::size_t most_waiting = 1024;
constexpr enet_uint32 silence_limit_ms = 8000;

ENetAddress look_up(const Address& address) {
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0)
        fail("cannot find the host {}", quote(address.host));
    return found;
}

} // namespace

/// An ENet host, kept alive by every connection that runs over it.
class UdpHost : public std::enable_shared_from_this<UdpHost> {
public:
    UdpHost(const ENetAddress* listen_on, std::size_t largest_packet) : listening_(listen_on != nullptr) {
        if (enet_initialize() != 0) fail("the network cannot start");
        host_ = enet_host_create(listen_on, listening_ ? most_players : 1, channel_count, 0, 0);
        if (host_ == nullptr) {
            const std::string reason = std::generic_category().message(errno);
            fail("cannot open UDP port {}: {}", listening_ ? listen_on->port : 0, reason);
        }
        host_->maximumPacketSize = largest_packet;
        host_->maximumWaitingData = 64 * max_datagram + largest_packet;
    }

    UdpHost(const UdpHost&) = delete;
    UdpHost& operator=(const UdpHost&) = delete;

    ~UdpHost() {
        enet_host_flush(host_);
        for (std::size_t index = 0; index < host_->peerCount; ++index)
            enet_peer_disconnect_now(&host_->peers[index], 0);
        enet_host_destroy(host_);
    }

    ENetHost* get() const { return host_; }
    bool is_listening() const { return listening_; }
    std::vector<std::unique_ptr<Connection>> service();

private:
    bool listening_;
    ENetHost* host_ = nullptr;
};

namespace {

class UdpConnection final : public Connection {
public:
    UdpConnection(std::shared_ptr<UdpHost> host, ENetPeer* peer) : host_(std::move(host)), peer_(peer) {
        peer_->data = this;
        enet_peer_timeout(peer_, 0, silence_limit_ms, silence_limit_ms);
    }

    ~UdpConnection() override {
        if (peer_ == nullptr) return;
        peer_->data = nullptr;
        if (host_->is_listening()) enet_peer_disconnect_later(peer_, 0);
    }

    void send(Channel channel, std::string packet) override {
        if (peer_ == nullptr) return;
        const enet_uint32 flags = channel == Channel::reliable ? ENET_PACKET_FLAG_RELIABLE : 0;
        ENetPacket* const sent = enet_packet_create(packet.data(), packet.size(), flags);
        // ENet holds what it sends to the same limit as what it receives, but a server's levels are large.
        const std::size_t limit = std::exchange(host_->get()->maximumPacketSize, packet.size());
        if (enet_peer_send(peer_, static_cast<enet_uint8>(channel), sent) != 0) enet_packet_destroy(sent);
        host_->get()->maximumPacketSize = limit;
        if (!host_->is_listening()) enet_host_flush(host_->get());
    }

    std::optional<std::string> receive() override {
        if (waiting_.empty() && !host_->is_listening()) host_->service();
        if (waiting_.empty()) return std::nullopt;
        std::string packet = std::move(waiting_.front());
        waiting_.pop_front();
        return packet;
    }

    bool is_open() const override { return peer_ != nullptr; }

    std::optional<int> ping_milliseconds() const override {
        return peer_ != nullptr ? static_cast<int>(peer_->roundTripTime) : 0;
    }

    void deliver(const ENetEvent& event) {
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            std::exchange(peer_, nullptr)->data = nullptr;
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const bool needed = !host_->is_listening() && event.channelID == static_cast<enet_uint8>(Channel::reliable);
            if (needed || waiting_.size() < most_waiting)
                waiting_.emplace_back(event.packet->data, event.packet->data + event.packet->dataLength);
        }
    }

private:
    std::shared_ptr<UdpHost> host_;
    ENetPeer* peer_;
    std::deque<std::string> waiting_;
};

} // namespace

std::vector<std::unique_ptr<Connection>> UdpHost::service() {
    std::vector<std::unique_ptr<Connection>> arrivals;
    ENetEvent event{};
    // A result of -1 is one oversized datagram, which harms nothing.
    for (std::size_t events = 0; events < 16 * most_players && enet_host_service(host_, &event, 0) > 0; ++events) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            // The default throttle drops packets on a link that has only jitter.
            enet_peer_throttle_configure(event.peer, 5000, 32, 0);
            if (listening_) arrivals.push_back(std::make_unique<UdpConnection>(shared_from_this(), event.peer));
        } else if (event.peer->data != nullptr) {
            static_cast<UdpConnection*>(event.peer->data)->deliver(event);
        }
        if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
    }
    return arrivals;
}

Address parse_address(std::string_view text, std::uint16_t port_if_none) {
    const std::vector<std::string_view> parts = split(trimmed(text), ':');
    if (parts.size() > 2 || parts[0].empty()) fail("expected HOST or HOST:PORT, over IPv4, not {}", quote(text));
    if (parts.size() == 1) return {std::string(parts[0]), port_if_none};
    const double port = parse_number<double>(parts[1]).value_or(0);
    if (port < 1 || port > 65535 || port != std::floor(port))
        fail("expected a port from 1 to 65535, not {}", quote(parts[1]));
    return {std::string(parts[0]), static_cast<std::uint16_t>(port)};
}

std::unique_ptr<Connection> connect_over_udp(const Address& address) {
    const auto host = std::make_shared<UdpHost>(nullptr, max_file_bytes + max_datagram);
    const ENetAddress server = look_up(address);
    ENetPeer* const peer = enet_host_connect(host->get(), &server, channel_count, 0);
    if (peer == nullptr) fail("cannot start a connection to {}", quote(address.host));
    return std::make_unique<UdpConnection>(host, peer);
}

UdpListener::UdpListener(const Address& address) {
    const ENetAddress own = look_up(address);
    host_ = std::make_shared<UdpHost>(&own, max_datagram);
}

std::uint16_t UdpListener::port() const { return host_->get()->address.port; }
std::vector<std::unique_ptr<Connection>> UdpListener::poll() { return host_->service(); }
void UdpListener::flush() { enet_host_flush(host_->get()); }

} // namespace wd
