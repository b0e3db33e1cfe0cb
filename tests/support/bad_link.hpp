#pragma once

#include "common/core/random.hpp"
#include "common/net/transport/connection.hpp"

#include <functional>
#include <list>

namespace wd {

struct LinkQuality {
    float round_trip = 0; ///< In seconds.
    float jitter = 0;     ///< Each way takes up to this much more or less, which reorders packets.
    float loss = 0;
    float duplication = 0;
};

/// The worst that the game must play well through.
inline constexpr LinkQuality lossy_link{0.150F, 0.030F, 0.10F, 0.05F};

/// One client's way to a server, in memory, on a clock that the test moves. Its faults follow from its seed.
class BadLink {
public:
    using Admit = std::function<void(std::unique_ptr<Connection>)>;

    BadLink(LinkQuality initial, std::uint64_t seed, Admit admit)
        : quality(initial), random_(seed), admit_(std::move(admit)) {}

    /// The server gets its end once the link is up.
    std::unique_ptr<Connection> dial();
    void advance(float seconds);
    /// The connections so far never carry anything again, and neither end is told.
    void sever();
    /// Hands the server a packet, as if the client had sent it.
    void inject(const Packet& packet);

    LinkQuality quality;
    bool is_cut = false;
    std::uint32_t remote_ip = 0; ///< The client's address, as the server sees it.
    std::function<void(const Packet&, bool to_server)> eavesdropper;

private:
    struct Wire;
    class End;

    Random random_;
    Admit admit_;
    double now_ = 0;
    std::list<std::shared_ptr<Wire>> wires_;
};

} // namespace wd
