#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a transport provides: a `Listener` for the server, a `Dial` for the client, and a `Connection` at each end.
// No call may block. Encryption, timeouts and limits are layered on top, so a transport only carries packets.
namespace wd {

enum class Channel : std::uint8_t {
    reliable,   ///< Every packet arrives, in order.
    unreliable, ///< A packet may be lost, reordered or duplicated. Keep it within `max_payload`.
};

/// With every header added, this fits one datagram on any internet path.
inline constexpr std::size_t max_payload = 1150;
/// The most that `SecureLink` adds to a packet.
inline constexpr std::size_t encryption_overhead = 18;

// A server enforces these on every transport. A transport may enforce them too, before it allocates anything.
inline constexpr std::size_t max_connections = 2048;
inline constexpr std::size_t max_connections_per_ip = 32;
inline constexpr std::size_t max_client_packet_bytes = max_payload + 64;
/// Read from one client in one tick.
inline constexpr std::size_t max_packet_burst = 256;

struct Packet {
    Channel channel = Channel::reliable;
    std::string bytes;
};

struct ConnectionStats {
    int ping_milliseconds = 0;
    // Totals, with the transport's own headers. Only a client's end counts them.
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
};

/// One end of a connection that carries whole packets.
class Connection {
public:
    Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    /// Closes the connection. What has been sent is still delivered.
    virtual ~Connection() = default;

    virtual void send(Packet packet) = 0;
    /// A client's end throws an Error if it could not start connecting.
    virtual std::optional<Packet> receive() = 0;
    /// Packets that arrived before it closed can still be received.
    virtual bool is_open() const = 0;
    /// It is still looking up the server's name, so the connect timeout should not run yet.
    virtual bool is_resolving() const { return false; }
    /// Both ends pass the same secret. From then on, a client that proves it from a new address keeps the connection.
    virtual void allow_migration(std::string_view /*key*/) {}
    virtual ConnectionStats stats() const { return {}; }
    /// The other end's IPv4 address, for per-address limits. It is 0 for this computer, which is exempt from them.
    virtual std::uint32_t remote_ip() const { return 0; }
};

/// Accepts a server's connections over one transport. The connections may outlive it.
class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;
    virtual ~Listener() = default;

    /// Called at the start of each tick. Reads what has arrived, and returns the new connections.
    virtual std::vector<std::unique_ptr<Connection>> poll() = 0;
    /// Called at the end of each tick, for a transport that batches what its connections send.
    virtual void flush() {}
    /// Sets the reply to LAN discovery queries, for a transport that can receive them.
    virtual void advertise(std::string_view /*reply*/) {}
};

/// Each call starts a new connection to the same server.
using Dial = std::function<std::unique_ptr<Connection>()>;

} // namespace wd
