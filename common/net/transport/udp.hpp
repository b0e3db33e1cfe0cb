#pragma once

#include "common/net/transport/address.hpp"
#include "common/net/transport/connection.hpp"

// The UDP transport, over ENet.
namespace wd {

/// Each call returns at once, and connects as it is polled. Once the host's name is found, a call goes to the last
/// known address while the name is looked up again. Use it and its copies from one thread.
Dial dial_over_udp(const Address& address);
inline std::unique_ptr<Connection> connect_over_udp(const Address& address) { return dial_over_udp(address)(); }

class UdpHost;

/// Use it and its connections from one thread.
class UdpListener final : public Listener {
public:
    /// An empty host means every interface, and port 0 any free one. Throws an Error if the port cannot be opened.
    explicit UdpListener(const Address& address);

    std::uint16_t port() const;

    std::vector<std::unique_ptr<Connection>> poll() override;
    void flush() override;
    void advertise(std::string_view reply) override;

private:
    bool intercept(std::string_view datagram);
    void make_room_for_sender();

    std::shared_ptr<UdpHost> host_;
    std::string discovery_reply_;
    std::string cookie_key_;
    std::vector<std::uint64_t> connect_order_; ///< For each ENet peer, the value of `connects_` when it connected.
    std::uint64_t connects_ = 0;
};

} // namespace wd
