#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace wd {

enum class Channel : std::uint8_t {
    reliable, ///< Everything arrives, in order.
    latest,   ///< A packet may be lost, late or repeated. Keep it within `max_payload`.
};

/// With every header, this fits a datagram on any link that the internet has.
inline constexpr std::size_t max_payload = 1150;
/// What encryption adds to a packet.
inline constexpr std::size_t max_seal_size = 18;

struct Packet {
    Channel channel = Channel::reliable;
    std::string bytes;
};

struct LinkReport {
    int ping_milliseconds = 0;
    // So far, with the headers of ENet, UDP and IP. Only a client's end counts them.
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
};

/// One end of a link that carries whole packets.
class Connection {
public:
    Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    /// Closes the link, after what has been sent.
    virtual ~Connection() = default;

    virtual void send(Packet packet) = 0;
    /// A client's end throws an Error if it could not start.
    virtual std::optional<Packet> receive() = 0;
    /// Packets that came before it closed can still be received.
    virtual bool is_open() const = 0;
    /// It is still looking up the server's name, so it has not called yet.
    virtual bool is_resolving() const { return false; }
    /// Both ends give the same secret. From then on the link follows a client that proves it from a new address.
    virtual void allow_migration(std::string_view /*key*/) {}
    virtual LinkReport report() const { return {}; }
    /// The other end's address, or 0 if that is this computer.
    virtual std::uint32_t origin() const { return 0; }
};

/// Starts a new connection to the same server each time.
using Dial = std::function<std::unique_ptr<Connection>()>;

struct ConnectionPair {
    std::unique_ptr<Connection> client;
    std::unique_ptr<Connection> server;
};

/// A link within this process. Each end may be used by a thread of its own.
ConnectionPair connect_in_memory();

} // namespace wd
