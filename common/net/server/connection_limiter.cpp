#include "common/net/server/connection_limiter.hpp"

#include "common/core/assert.hpp"
#include "common/core/error.hpp"

#include <utility>

namespace wd {

class ConnectionLimiter::Limited final : public Connection {
public:
    Limited(std::unique_ptr<Connection> inner, std::shared_ptr<Counts> counts)
        : inner_(std::move(inner)), counts_(std::move(counts)), ip_(inner_->remote_ip()) {
        ++counts_->total;
        ++counts_->by_ip[ip_];
    }

    ~Limited() override {
        --counts_->total;
        if (--counts_->by_ip[ip_] == 0) counts_->by_ip.erase(ip_);
    }

    std::optional<Packet> receive() override {
        // Callers read until there is nothing, so a pause after each burst keeps a flood from holding up the tick.
        std::optional<Packet> packet = burst_ < max_packet_burst ? inner_->receive() : std::nullopt;
        burst_ = packet ? burst_ + 1 : 0;
        if (packet && packet->bytes.size() > max_client_packet_bytes) fail("a packet is too large");
        return packet;
    }

    void send(Packet packet) override { inner_->send(std::move(packet)); }
    bool is_open() const override { return inner_->is_open(); }
    void allow_migration(std::string_view key) override { inner_->allow_migration(key); }
    ConnectionStats stats() const override { return inner_->stats(); }
    std::uint32_t remote_ip() const override { return ip_; }

private:
    std::unique_ptr<Connection> inner_;
    std::shared_ptr<Counts> counts_;
    std::uint32_t ip_;
    std::size_t burst_ = 0;
};

bool ConnectionLimiter::is_full_for(std::uint32_t ip) const {
    const auto count = counts_->by_ip.find(ip);
    return ip != 0 && count != counts_->by_ip.end() && count->second >= max_connections_per_ip;
}

std::unique_ptr<Connection> ConnectionLimiter::wrap(std::unique_ptr<Connection> connection) {
    WD_ASSERT(!is_full() && !is_full_for(connection->remote_ip()));
    return std::make_unique<Limited>(std::move(connection), counts_);
}

} // namespace wd
