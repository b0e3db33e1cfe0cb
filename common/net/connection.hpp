#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace wd {

enum class Channel : std::uint8_t {
    reliable, ///< Everything arrives, in order.
    latest,   ///< A packet may be lost, but never arrives after a later one. Keep it within `max_datagram`.
};

inline constexpr std::size_t max_datagram = 1200;

/// One end of a link that carries whole packets.
class Connection {
public:
    Connection() = default;
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    /// Closes the link, after what has been sent.
    virtual ~Connection() = default;

    virtual void send(Channel channel, std::string packet) = 0;
    virtual std::optional<std::string> receive() = 0;

    /// Packets that came before it closed can still be received.
    virtual bool is_open() const = 0;

    /// Nothing for a link within this process.
    virtual std::optional<int> ping_milliseconds() const = 0;
};

struct ConnectionPair {
    std::unique_ptr<Connection> client;
    std::unique_ptr<Connection> server;
};

/// A link within this process. Each end may be used by a thread of its own.
ConnectionPair connect_in_memory();

} // namespace wd
