#include "common/net/udp.hpp"

#include "common/core/error.hpp"
#include "common/core/platform.hpp"
#include "common/core/text.hpp"

#include <enet/enet.h>

#include <deque>
#include <future>
#include <thread>
#include <utility>

namespace wd {
namespace {

constexpr std::size_t channel_count = 2;
constexpr std::size_t most_peers = 2048;
constexpr std::size_t most_peers_per_address = 32;
constexpr std::size_t most_waiting = 256;
constexpr std::size_t largest_from_client = max_payload + 64;
constexpr enet_uint32 silence_limit_ms = 8000;
constexpr int socket_buffer_bytes = 4 << 20;
constexpr std::uint64_t ip_and_udp_header = 28;

ENetAddress look_up(const Address& address) {
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0)
        fail("cannot find the host {}", quote(address.host));
    return found;
}

/// A look-up blocks and cannot be stopped, so it gets a thread that nobody waits for.
std::future<ENetAddress> start_look_up(const Address& address) {
    std::packaged_task<ENetAddress()> task([address] { return look_up(address); });
    std::future<ENetAddress> found = task.get_future();
    if (ENetAddress numeric{}; enet_address_set_host_ip(&numeric, address.host.c_str()) == 0)
        task();
    else
        std::thread(std::move(task)).detach();
    return found;
}

bool is_loopback(const ENetAddress& address) { return ENET_NET_TO_HOST_32(address.host) >> 24U == 127; }

} // namespace

/// An ENet host, kept alive by every connection that runs over it.
class UdpHost : public std::enable_shared_from_this<UdpHost> {
public:
    UdpHost(const ENetAddress* listen_on, std::size_t largest_packet) : listening_(listen_on != nullptr) {
        if (enet_initialize() != 0) fail("the network cannot start");
        host_ = enet_host_create(listen_on, listening_ ? most_peers : 1, channel_count, 0, 0);
        if (host_ == nullptr) {
            const std::string reason = std::generic_category().message(errno);
            fail("cannot open UDP port {}: {}", listening_ ? listen_on->port : 0, reason);
        }
        host_->maximumPacketSize = largest_packet;
        host_->maximumWaitingData = most_waiting * max_payload + largest_packet;
        if (!listening_) return;
        host_->intercept = intercept;
        for (const ENetSocketOption buffer : {ENET_SOCKOPT_RCVBUF, ENET_SOCKOPT_SNDBUF})
            enet_socket_set_option(host_->socket, buffer, socket_buffer_bytes);
    }

    UdpHost(const UdpHost&) = delete;
    UdpHost& operator=(const UdpHost&) = delete;

    ~UdpHost() {
        // ENet's own farewell would make the other end drop our last words unread.
        enet_host_flush(host_);
        enet_host_destroy(host_);
    }

    ENetHost* get() const { return host_; }
    bool is_listening() const { return listening_; }
    std::vector<std::unique_ptr<Connection>> service();

    std::string advert;

private:
    /// ENet gives its hook no context.
    static inline thread_local UdpHost* serviced = nullptr;

    static int intercept(ENetHost* host, ENetEvent* /*event*/) {
        host->duplicatePeers = is_loopback(host->receivedAddress) ? most_peers : most_peers_per_address;
        if (!is_discovery_query({reinterpret_cast<const char*>(host->receivedData), host->receivedDataLength}))
            return 0;
        const ENetBuffer answer{serviced->advert.data(), serviced->advert.size()};
        enet_socket_send(host->socket, &host->receivedAddress, &answer, 1);
        return 1;
    }

    bool listening_;
    ENetHost* host_ = nullptr;
};

namespace {

class UdpConnection final : public Connection {
public:
    UdpConnection(std::shared_ptr<UdpHost> host, ENetPeer* peer) : host_(std::move(host)) { attach(peer); }
    explicit UdpConnection(const Address& server)
        : host_(std::make_shared<UdpHost>(nullptr, max_file_bytes + max_payload)), look_up_(start_look_up(server)) {}

    ~UdpConnection() override {
        if (peer_ == nullptr) return;
        peer_->data = nullptr;
        if (host_->is_listening()) enet_peer_disconnect_later(peer_, 0);
    }

    void send(Packet packet) override {
        if (peer_ == nullptr) return;
        const enet_uint32 flags = packet.channel == Channel::reliable ? ENET_PACKET_FLAG_RELIABLE : 0;
        ENetPacket* const sent = enet_packet_create(packet.bytes.data(), packet.bytes.size(), flags);
        // ENet holds what it sends to the same limit as what it receives, but a server's levels are large.
        const std::size_t limit = std::exchange(host_->get()->maximumPacketSize, packet.bytes.size());
        if (enet_peer_send(peer_, static_cast<enet_uint8>(packet.channel), sent) != 0) enet_packet_destroy(sent);
        host_->get()->maximumPacketSize = limit;
        if (!host_->is_listening()) enet_host_flush(host_->get());
    }

    std::optional<Packet> receive() override {
        if (look_up_.valid() && look_up_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            const ENetAddress server = look_up_.get();
            attach(enet_host_connect(host_->get(), &server, channel_count, 0));
        }
        // A caller reads until there is nothing, and one look at the socket serves for all of that.
        if (!host_->is_listening() && !std::exchange(serviced_, true)) host_->service();
        if (waiting_.empty()) {
            serviced_ = false;
            return std::nullopt;
        }
        Packet packet = std::move(waiting_.front());
        waiting_.pop_front();
        return packet;
    }

    bool is_open() const override { return peer_ != nullptr || look_up_.valid(); }
    std::uint32_t origin() const override { return origin_; }

    LinkReport report() const override {
        const ENetHost& host = *host_->get();
        return {peer_ != nullptr ? static_cast<int>(peer_->roundTripTime) : 0,
                host.totalSentData + ip_and_udp_header * host.totalSentPackets,
                host.totalReceivedData + ip_and_udp_header * host.totalReceivedPackets};
    }

    void deliver(const ENetEvent& event) {
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            std::exchange(peer_, nullptr)->data = nullptr;
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const auto channel = static_cast<Channel>(event.channelID);
            if (waiting_.size() < most_waiting || (!host_->is_listening() && channel == Channel::reliable))
                waiting_.push_back({channel, {event.packet->data, event.packet->data + event.packet->dataLength}});
        }
    }

private:
    void attach(ENetPeer* peer) {
        if (peer == nullptr) fail("cannot start a connection");
        peer_ = peer;
        peer_->data = this;
        origin_ = is_loopback(peer->address) ? 0 : peer->address.host;
        enet_peer_timeout(peer_, 0, silence_limit_ms, silence_limit_ms);
    }

    std::shared_ptr<UdpHost> host_;
    std::future<ENetAddress> look_up_;
    ENetPeer* peer_ = nullptr;
    std::uint32_t origin_ = 0;
    bool serviced_ = false;
    std::deque<Packet> waiting_;
};

} // namespace

std::vector<std::unique_ptr<Connection>> UdpHost::service() {
    serviced = this;
    std::vector<std::unique_ptr<Connection>> arrivals;
    const enet_uint32 first = host_->totalReceivedPackets;
    // A flood must not keep the tick from running.
    while (host_->totalReceivedPackets - first < 4 * most_peers) {
        // ENet reads at most 256 datagrams in a call, and may have no event to show for them. It gives -1 for an
        // oversized one, which harms nothing.
        const enet_uint32 before = host_->totalReceivedPackets;
        ENetEvent event{};
        int found = enet_host_service(host_, &event, 0);
        const bool is_drained =
            found == 0 || (found > 0 && event.type == ENET_EVENT_TYPE_RECEIVE && host_->totalReceivedPackets != before);
        if (found < 0) found = enet_host_check_events(host_, &event);
        for (; found > 0; found = enet_host_check_events(host_, &event)) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // The default throttle drops packets on a link that has only jitter.
                enet_peer_throttle_configure(event.peer, 5000, 32, 0);
                if (listening_) arrivals.push_back(std::make_unique<UdpConnection>(shared_from_this(), event.peer));
            } else if (event.peer->data != nullptr) {
                static_cast<UdpConnection*>(event.peer->data)->deliver(event);
            }
            if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
        }
        if (const enet_uint32 read = host_->totalReceivedPackets - before; read == 0 || (is_drained && read < 256))
            break;
    }
    return arrivals;
}

std::unique_ptr<Connection> connect_over_udp(const Address& address) {
    return std::make_unique<UdpConnection>(address);
}

UdpListener::UdpListener(const Address& address) {
    const ENetAddress own = look_up(address);
    host_ = std::make_shared<UdpHost>(&own, largest_from_client);
}

std::uint16_t UdpListener::port() const { return host_->get()->address.port; }
void UdpListener::advertise(const Advert& advert) { host_->advert = encode_advert(advert); }
std::vector<std::unique_ptr<Connection>> UdpListener::poll() { return host_->service(); }
void UdpListener::flush() { enet_host_flush(host_->get()); }

} // namespace wd
