#include "common/core/error.hpp"
#include "common/core/platform.hpp"
#include "common/net/transport/resolver.hpp"
#include "common/net/transport/udp.hpp"
#include "common/net/transport/udp_host.hpp"
#include "common/net/transport/udp_migration.hpp"

#include <utility>

namespace wd {
namespace {

/// It has a host of its own, which it services and flushes itself.
class UdpClientConnection final : public UdpConnection {
public:
    explicit UdpClientConnection(std::shared_ptr<Resolver> resolver)
        : UdpConnection(std::make_shared<UdpHost>(nullptr, max_file_bytes + max_payload)),
          resolver_(std::move(resolver)) {}

    void send(Packet packet) override {
        UdpConnection::send(std::move(packet));
        host().flush();
    }

    std::optional<Packet> receive() override {
        if (const std::optional<ENetAddress> server = resolver_ ? resolver_->poll() : std::nullopt) connect(*server);
        // A caller reads until there is nothing, and one read of the socket serves for all of that.
        if (!serviced_)
            host().service([this](std::string_view datagram) { return answer_path_challenge(host(), datagram); },
                           [](ENetPeer& /*server*/) {});
        std::optional<Packet> packet = UdpConnection::receive();
        serviced_ = packet.has_value();
        return packet;
    }

    bool is_open() const override { return UdpConnection::is_open() || is_resolving(); }
    bool is_resolving() const override { return resolver_ != nullptr; }

private:
    bool always_keeps(Channel channel) const override { return channel == Channel::reliable; }

    void connect(const ENetAddress& server) {
        resolver_.reset();
        ENetPeer* const started = enet_host_connect(&host().enet(), &server, udp_channel_count, 0);
        if (started == nullptr) fail("cannot start a connection");
        attach(*started);
    }

    std::shared_ptr<Resolver> resolver_; ///< Null once it has given an address.
    bool serviced_ = false;
};

} // namespace

Dial dial_over_udp(const Address& address) {
    return [resolver = std::make_shared<Resolver>(address)]() -> std::unique_ptr<Connection> {
        resolver->refresh();
        return std::make_unique<UdpClientConnection>(resolver);
    };
}

} // namespace wd
