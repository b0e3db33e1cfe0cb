#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace wd {

enum class Channel : std::uint8_t {
    reliable, ///< Everything arrives, in order.
    latest,   ///< A packet may be lost, late or repeated. Keep it within `max_payload`.
};

/// With every header, this fits a datagram on any link that the internet has.
inline constexpr std::size_t max_payload = 1150;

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
    virtual LinkReport report() const { return {}; }
    /// The other end's address, or 0 if that is this computer.
    virtual std::uint32_t origin() const { return 0; }
};

struct ConnectionPair {
    std::unique_ptr<Connection> client;
    std::unique_ptr<Connection> server;
};

/// A link within this process. Each end may be used by a thread of its own.
ConnectionPair connect_in_memory();

} // namespace wd
