#include "common/net/transport/udp.hpp"

#include "common/core/bytes.hpp"
#include "common/core/error.hpp"
#include "common/core/platform.hpp"
#include "common/core/text.hpp"
#include "common/wire/bit_archive.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <deque>
#include <future>
#include <span>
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
/// ENet's own 1,400 bytes are too many for tunnels and some mobile networks.
constexpr enet_uint32 mtu = 1200;
// ENet would split a longer packet, and send its parts reliably.
static_assert(max_payload + max_seal_size + sizeof(ENetProtocolHeader) + sizeof(ENetProtocolSendFragment) <= mtu);
/// Reads and failed sends in one service, so that a flood cannot keep the tick from running.
constexpr std::size_t most_socket_calls = 4 * most_peers;
constexpr int repeats_of_last_words = 3;

// A client whose address changes keeps its connection, as in QUIC. The server sends a cookie to the new address, and
// moves the peer there when the cookie comes back signed. To ENet both magics mean compression, which we never use.
constexpr std::string_view path_challenge_magic = "wdp?";
constexpr std::string_view path_response_magic = "wdp!";
constexpr std::size_t cookie_size = 8;
constexpr std::size_t path_challenge_size = path_challenge_magic.size() + cookie_size;

std::string path_response(enet_uint16 peer_id, std::string_view cookie, std::string_view key) {
    return std::string(path_response_magic) + static_cast<char>(peer_id >> 8U) + static_cast<char>(peer_id) +
           hash_bytes(cookie, checksum_size, key);
}

/// From the two bytes that start an ENet header.
enet_uint16 read_peer_id(std::string_view bytes) {
    return (bytes_of(bytes)[0] << 8U | bytes_of(bytes)[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

bool is_loopback(const ENetAddress& address) { return ENET_NET_TO_HOST_32(address.host) >> 24U == 127; }
bool is_same_address(const ENetAddress& a, const ENetAddress& b) { return a.host == b.host && a.port == b.port; }

ENetAddress look_up(const Address& address) {
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0)
        fail("cannot find the host {}", quote(address.host));
    return found;
}

/// Looks a server up in the background, and keeps the last answer, since the resolver is down whenever the link is.
class HostLookUp {
public:
    explicit HostLookUp(Address address) : address_(std::move(address)) {}

    void refresh() {
        if (found_) poll();
        if (pending_.valid()) return;
        std::packaged_task<ENetAddress()> task([address = address_] { return look_up(address); });
        pending_ = task.get_future().share();
        // A look-up blocks and cannot be stopped, so it gets a thread that nobody waits for.
        if (ENetAddress numeric{}; enet_address_set_host_ip(&numeric, address_.host.c_str()) == 0)
            task();
        else
            std::thread(std::move(task)).detach();
    }

    /// Nothing until the first answer. Throws an Error if the host has never been found.
    std::optional<ENetAddress> poll() {
        if (!pending_.valid() || pending_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return found_;
        try {
            found_ = pending_.get();
        } catch (const Error&) {
            if (!found_) throw;
        }
        pending_ = {};
        return found_;
    }

private:
    Address address_;
    std::shared_future<ENetAddress> pending_;
    std::optional<ENetAddress> found_;
};

} // namespace

/// An ENet host, kept alive by every connection that runs over it.
class UdpHost : public std::enable_shared_from_this<UdpHost> {
public:
    UdpHost(const ENetAddress* listen_on, std::size_t largest_packet);
    UdpHost(const UdpHost&) = delete;
    UdpHost& operator=(const UdpHost&) = delete;
    ~UdpHost();

    ENetHost* get() const { return host_; }
    bool is_listening() const { return listening_; }
    std::vector<std::unique_ptr<Connection>> service();
    void flush();

    std::string advert;

private:
    /// ENet gives its hook no context.
    static inline thread_local UdpHost* serviced = nullptr;
    static int intercept(ENetHost* host, ENetEvent* event);

    // These see each datagram before ENet does, and return whether they have consumed it.
    bool intercept_as_server(std::string_view datagram);
    bool intercept_as_client(std::string_view datagram);

    std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }
    void reply(std::string datagram) const;
    void make_room_for_sender();
    /// Null unless that peer is allowed to move, and the sender is at another address.
    ENetPeer* find_moved_peer(enet_uint16 peer_id) const;
    std::string cookie_for(const ENetPeer& peer) const;

    bool listening_;
    ENetHost* host_ = nullptr;
    std::vector<std::uint64_t> connect_order_; ///< By peer.
    std::uint64_t connects_ = 0;
    std::string cookie_key_ = random_bytes(checksum_size);
};

namespace {

class UdpConnection final : public Connection {
public:
    UdpConnection(std::shared_ptr<UdpHost> host, ENetPeer* peer) : host_(std::move(host)) { attach(peer); }
    explicit UdpConnection(std::shared_ptr<HostLookUp> server)
        : host_(std::make_shared<UdpHost>(nullptr, max_file_bytes + max_payload)), look_up_(std::move(server)) {}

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
        if (!host_->is_listening()) host_->flush();
    }

    std::optional<Packet> receive() override {
        if (const std::optional<ENetAddress> server = look_up_ ? look_up_->poll() : std::nullopt) {
            look_up_.reset();
            attach(enet_host_connect(host_->get(), &*server, channel_count, 0));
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

    bool is_open() const override { return peer_ != nullptr || is_resolving(); }
    bool is_resolving() const override { return look_up_ != nullptr; }
    std::uint32_t origin() const override { return origin_; }
    void allow_migration(std::string_view key) override { migration_key_ = key; }
    /// Empty until the keys are agreed.
    const std::string& migration_key() const { return migration_key_; }

    LinkReport report() const override {
        const ENetHost& host = *host_->get();
        return {peer_ != nullptr ? static_cast<int>(peer_->roundTripTime) : 0,
                host.totalSentData + ip_and_udp_header * host.totalSentPackets,
                host.totalReceivedData + ip_and_udp_header * host.totalReceivedPackets};
    }

    void detach() { std::exchange(peer_, nullptr)->data = nullptr; }

    void deliver(const ENetEvent& event) {
        if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            detach();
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
        // ENet 1.3.17 takes a client's word for it.
        peer_->mtu = std::min(peer_->mtu, mtu);
        origin_ = is_loopback(peer->address) ? 0 : peer->address.host;
        enet_peer_timeout(peer_, 0, silence_limit_ms, silence_limit_ms);
    }

    std::shared_ptr<UdpHost> host_;
    std::shared_ptr<HostLookUp> look_up_; ///< Until it has given an address.
    ENetPeer* peer_ = nullptr;
    std::uint32_t origin_ = 0;
    std::string migration_key_;
    bool serviced_ = false;
    std::deque<Packet> waiting_;
};

UdpConnection* connection_of(const ENetPeer& peer) { return static_cast<UdpConnection*>(peer.data); }

/// It has agreed on keys, and the server has not let it go.
bool is_established(const ENetPeer& peer) {
    return peer.data != nullptr && !connection_of(peer)->migration_key().empty();
}

} // namespace

UdpHost::UdpHost(const ENetAddress* listen_on, std::size_t largest_packet) : listening_(listen_on != nullptr) {
    if (enet_initialize() != 0) fail("the network cannot start");
    host_ = enet_host_create(listen_on, listening_ ? most_peers : 1, channel_count, 0, 0);
    if (host_ == nullptr) {
        const std::string reason = std::generic_category().message(errno);
        fail("cannot open UDP port {}: {}", listening_ ? listen_on->port : 0, reason);
    }
    host_->maximumPacketSize = largest_packet;
    host_->maximumWaitingData = most_waiting * max_payload + largest_packet;
    host_->intercept = intercept;
    host_->mtu = mtu;
    for (ENetPeer& peer : peers()) peer.mtu = mtu;
    if (!listening_) return;
    connect_order_.resize(most_peers);
    for (const ENetSocketOption buffer : {ENET_SOCKOPT_RCVBUF, ENET_SOCKOPT_SNDBUF})
        enet_socket_set_option(host_->socket, buffer, socket_buffer_bytes);
}

/// It does not say ENet's own farewell, which would make the other end drop our last words unread.
UdpHost::~UdpHost() {
    flush();
    // Nobody will be here to send them again, and waiting for answers would stall the caller, so they go several times.
    host_->intercept = [](ENetHost* /*host*/, ENetEvent* /*event*/) { return 1; };
    for (int repeat = 0; repeat < repeats_of_last_words; ++repeat) {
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
    // ENet stops at the first datagram that the system refuses, and does not say so. That datagram counts as lost, so
    // another pass gets past it. The count is of the last datagram that a pass put together.
    do {
        host_->commandCount = 0;
        enet_host_flush(host_);
    } while (host_->commandCount != 0);
}

std::vector<std::unique_ptr<Connection>> UdpHost::service() {
    serviced = this;
    std::vector<std::unique_ptr<Connection>> arrivals;
    for (std::size_t calls = 0; calls < most_socket_calls;) {
        // ENet reads at most 256 datagrams in a call, and may have no event to show for them. It gives up with -1 at
        // one that is oversized or cannot be sent, and the next call goes on from there.
        const enet_uint32 before = host_->totalReceivedPackets;
        ENetEvent event{};
        int found = enet_host_service(host_, &event, 0);
        const enet_uint32 read = host_->totalReceivedPackets - before;
        const bool is_drained = read < 256 && (found == 0 || (event.type == ENET_EVENT_TYPE_RECEIVE && read > 0));
        if (found < 0) found = enet_host_check_events(host_, &event);
        for (; found > 0; found = enet_host_check_events(host_, &event)) {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // The default throttle drops packets on a link that has only jitter.
                enet_peer_throttle_configure(event.peer, 5000, 32, 0);
                if (listening_) arrivals.push_back(std::make_unique<UdpConnection>(shared_from_this(), event.peer));
            } else if (event.peer->data != nullptr) {
                connection_of(*event.peer)->deliver(event);
            }
            if (event.type == ENET_EVENT_TYPE_RECEIVE) enet_packet_destroy(event.packet);
        }
        if (is_drained) break;
        calls += std::max(read, 1U);
    }
    return arrivals;
}

int UdpHost::intercept(ENetHost* host, ENetEvent* /*event*/) {
    const std::string_view datagram(reinterpret_cast<const char*>(host->receivedData), host->receivedDataLength);
    return (serviced->listening_ ? serviced->intercept_as_server(datagram) : serviced->intercept_as_client(datagram))
               ? 1
               : 0;
}

bool UdpHost::intercept_as_server(std::string_view datagram) {
    if (is_discovery_query(datagram)) {
        reply(advert);
        return true;
    }
    if (datagram.size() < 2) return true;
    if (datagram.starts_with(path_response_magic) && datagram.size() > path_response_magic.size() + 2) {
        ENetPeer* const peer = find_moved_peer(read_peer_id(datagram.substr(path_response_magic.size())));
        if (peer != nullptr && same_secret(datagram, path_response(peer->incomingPeerID, cookie_for(*peer),
                                                                   connection_of(*peer)->migration_key())))
            peer->address = host_->receivedAddress;
        return true;
    }
    const enet_uint16 peer_id = read_peer_id(datagram);
    if (peer_id == ENET_PROTOCOL_MAXIMUM_PEER_ID) make_room_for_sender();
    // The challenge is never the longer, so a server cannot be used to multiply forged traffic.
    if (const ENetPeer* const peer = find_moved_peer(peer_id);
        peer != nullptr && datagram.size() >= path_challenge_size)
        reply(std::string(path_challenge_magic) + cookie_for(*peer));
    return false;
}

bool UdpHost::intercept_as_client(std::string_view datagram) {
    if (!datagram.starts_with(path_challenge_magic)) return false;
    const ENetPeer& server = peers().front();
    if (datagram.size() == path_challenge_size && is_established(server) &&
        is_same_address(server.address, host_->receivedAddress))
        reply(path_response(server.outgoingPeerID, datagram.substr(path_challenge_magic.size()),
                            connection_of(server)->migration_key()));
    return true;
}

void UdpHost::reply(std::string datagram) const {
    ENetBuffer buffer{};
    buffer.data = datagram.data();
    buffer.dataLength = datagram.size();
    enet_socket_send(host_->socket, &host_->receivedAddress, &buffer, 1);
}

/// ENet ignores a connect when it has no free peer, or too many at that address. The oldest that is not established
/// makes way, so that connects which go no further cannot shut the door.
void UdpHost::make_room_for_sender() {
    const ENetAddress& sender = host_->receivedAddress;
    const auto is_free = [](const ENetPeer& peer) { return peer.state == ENET_PEER_STATE_DISCONNECTED; };
    const auto is_neighbour = [&](const ENetPeer& peer) { return !is_free(peer) && peer.address.host == sender.host; };
    host_->duplicatePeers = is_loopback(sender) ? most_peers : most_peers_per_address;
    const bool address_is_full =
        std::cmp_greater_equal(std::ranges::count_if(peers(), is_neighbour), host_->duplicatePeers);
    if (address_is_full || std::ranges::none_of(peers(), is_free)) {
        ENetPeer* oldest = nullptr;
        for (ENetPeer& peer : peers())
            if (!is_established(peer) && (!address_is_full || is_neighbour(peer)) &&
                (oldest == nullptr || connect_order_[peer.incomingPeerID] < connect_order_[oldest->incomingPeerID]))
                oldest = &peer;
        if (oldest == nullptr) return;
        if (oldest->data != nullptr) connection_of(*oldest)->detach();
        enet_peer_reset(oldest);
    }
    // This is the one that ENet will take.
    ENetPeer& next = *std::ranges::find_if(peers(), is_free);
    connect_order_[next.incomingPeerID] = ++connects_;
    enet_peer_timeout(&next, 0, silence_limit_ms, silence_limit_ms);
}

ENetPeer* UdpHost::find_moved_peer(enet_uint16 peer_id) const {
    if (peer_id >= peers().size()) return nullptr;
    ENetPeer& peer = peers()[peer_id];
    return is_established(peer) && !is_same_address(peer.address, host_->receivedAddress) ? &peer : nullptr;
}

/// It depends on both addresses, so a response is good for that one move.
std::string UdpHost::cookie_for(const ENetPeer& peer) const {
    const ENetAddress& sender = host_->receivedAddress;
    return hash_bytes(to_wire(peer.address.host, peer.address.port, sender.host, sender.port), checksum_size,
                      cookie_key_)
        .substr(0, cookie_size);
}

Dial dial_over_udp(const Address& address) {
    return [server = std::make_shared<HostLookUp>(address)]() -> std::unique_ptr<Connection> {
        server->refresh();
        return std::make_unique<UdpConnection>(server);
    };
}

UdpListener::UdpListener(const Address& address) {
    const ENetAddress own = look_up(address);
    host_ = std::make_shared<UdpHost>(&own, largest_from_client);
}

std::uint16_t UdpListener::port() const { return host_->get()->address.port; }
void UdpListener::advertise(const Advert& advert) { host_->advert = encode_advert(advert); }
std::vector<std::unique_ptr<Connection>> UdpListener::poll() { return host_->service(); }
void UdpListener::flush() { host_->flush(); }

} // namespace wd
