#pragma once

#include "common/net/transport/connection.hpp"

#include <map>

namespace wd {

/// Holds every connection to the limits in `connection.hpp`, whatever its transport, and counts them across transports.
class ConnectionLimiter {
public:
    bool is_full() const { return counts_->total >= max_connections; }
    bool is_full_for(std::uint32_t ip) const;

    /// The result counts until it is destroyed. Its `receive` throws an Error for an oversized packet.
    std::unique_ptr<Connection> wrap(std::unique_ptr<Connection> connection);

private:
    struct Counts {
        std::size_t total = 0;
        std::map<std::uint32_t, std::size_t> by_ip;
    };
    class Limited;

    std::shared_ptr<Counts> counts_ = std::make_shared<Counts>();
};

} // namespace wd
