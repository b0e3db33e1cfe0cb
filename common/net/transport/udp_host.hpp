#pragma once

#include "common/net/transport/connection.hpp"

#include <enet/enet.h>

#include <deque>
#include <span>

// What the UDP listener and the UDP client share: ENet's host and peer, with its faults worked around.
namespace wd {

inline constexpr std::size_t udp_channel_count = 2;

/// An ENet host, which is one socket. Every connection over it keeps it alive.
class UdpHost {
public:
    /// `bind` is null for a client, which has one peer. Throws an Error if the socket cannot be opened.
    UdpHost(const ENetAddress* bind, std::size_t max_received_bytes);
    UdpHost(const UdpHost&) = delete;
    UdpHost& operator=(const UdpHost&) = delete;
    ~UdpHost();

    /// Sees each datagram before ENet does, and returns whether it has consumed it.
    using Intercept = std::function<bool(std::string_view datagram)>;

    /// Reads the socket, and hands packets to their connections. Calls `on_connect` for each new peer.
    void service(const Intercept& intercept, const std::function<void(ENetPeer&)>& on_connect);
    void flush();

    // For use in an `Intercept`.
    const ENetAddress& sender() const { return host_->receivedAddress; }
    void reply(std::string datagram) const;

    ENetHost& enet() const { return *host_; }
    std::span<ENetPeer> peers() const { return {host_->peers, host_->peerCount}; }

private:
    ENetHost* host_ = nullptr;
};

/// An ENet peer, whose `data` points back here.
class UdpConnection : public Connection {
public:
    ~UdpConnection() override;

    void send(Packet packet) override;
    std::optional<Packet> receive() override;
    bool is_open() const override { return peer_ != nullptr; }
    void allow_migration(std::string_view key) override { migration_key_ = key; }
    ConnectionStats stats() const override;
    std::uint32_t remote_ip() const override { return remote_ip_; }

    /// Empty until the key exchange is done.
    const std::string& migration_key() const { return migration_key_; }
    void deliver(Channel channel, const ENetPacket& packet);
    /// Lets go of the peer, which closes this end.
    void detach();

protected:
    explicit UdpConnection(std::shared_ptr<UdpHost> host) : host_(std::move(host)) {}

    void attach(ENetPeer& peer);
    UdpHost& host() const { return *host_; }
    /// Null once it is closed.
    ENetPeer* peer() const { return peer_; }
    /// Whether a packet on that channel is kept even when the receive queue is full.
    virtual bool always_keeps(Channel channel) const = 0;

private:
    std::shared_ptr<UdpHost> host_;
    ENetPeer* peer_ = nullptr;
    std::uint32_t remote_ip_ = 0;
    std::string migration_key_;
    std::deque<Packet> received_;
};

/// Null if the peer has none, or no longer has one.
inline UdpConnection* connection_of(const ENetPeer& peer) { return static_cast<UdpConnection*>(peer.data); }

/// The peer has a connection, and has finished the key exchange.
inline bool is_established(const ENetPeer& peer) {
    return connection_of(peer) != nullptr && !connection_of(peer)->migration_key().empty();
}

/// Replaces ENet's own timeouts, which take up to 32 s to notice a dead link.
void set_timeout(ENetPeer& peer);

/// From the first two bytes of an ENet header.
enet_uint16 read_peer_id(std::string_view bytes);

inline bool is_loopback(const ENetAddress& address) { return ENET_NET_TO_HOST_32(address.host) >> 24U == 127; }

} // namespace wd
