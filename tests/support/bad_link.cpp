#include "tests/support/bad_link.hpp"

#include <array>
#include <map>
#include <utility>

namespace wd {

/// Side 0 is the client's.
struct BadLink::Wire {
    std::array<std::multimap<double, Packet>, 2> arriving;
    std::array<double, 2> last_reliable{};
    std::array<bool, 2> closed{};
    bool admitted = false;
    bool dead = false;
};

class BadLink::End final : public Connection {
public:
    End(BadLink& link, std::shared_ptr<Wire> wire, std::size_t side)
        : link_(link), wire_(std::move(wire)), side_(side) {}
    ~End() override { wire_->closed[side_] = true; }

    void send(Packet packet) override {
        const LinkQuality& faults = link_.quality;
        Random& random = link_.random_;
        if (link_.eavesdropper) link_.eavesdropper(packet, side_ == 0);
        const auto arrival = [&] {
            return link_.now_ + std::max(0.F, faults.round_trip / 2 + random.between(-faults.jitter, faults.jitter));
        };
        if (packet.channel == Channel::reliable) {
            double at = arrival();
            while (random.chance(faults.loss)) at += 1.5 * faults.round_trip;
            double& last = wire_->last_reliable[side_];
            wire_->arriving[1 - side_].emplace(last = std::max(last, at), std::move(packet));
        } else if (is_up() && !random.chance(faults.loss)) {
            if (random.chance(faults.duplication)) wire_->arriving[1 - side_].emplace(arrival(), packet);
            wire_->arriving[1 - side_].emplace(arrival(), std::move(packet));
        }
    }

    std::optional<Packet> receive() override {
        auto& queue = wire_->arriving[side_];
        if (!is_up() || queue.empty() || queue.begin()->first > link_.now_) return std::nullopt;
        return std::move(queue.extract(queue.begin()).mapped());
    }

    bool is_open() const override { return !is_up() || !wire_->closed[1 - side_] || !wire_->arriving[side_].empty(); }
    std::uint32_t remote_ip() const override { return link_.remote_ip; }

private:
    bool is_up() const { return !link_.is_cut && !wire_->dead; }

    BadLink& link_;
    std::shared_ptr<Wire> wire_;
    std::size_t side_;
};

std::unique_ptr<Connection> BadLink::dial() {
    return std::make_unique<End>(*this, wires_.emplace_back(std::make_shared<Wire>()), 0);
}

void BadLink::advance(float seconds) {
    now_ += seconds;
    wires_.remove_if([](const std::shared_ptr<Wire>& wire) { return wire->closed[0]; });
    for (const std::shared_ptr<Wire>& wire : wires_)
        if (!is_cut && !wire->dead && !std::exchange(wire->admitted, true))
            admit_(std::make_unique<End>(*this, wire, 1));
}

void BadLink::sever() {
    for (const std::shared_ptr<Wire>& wire : wires_) wire->dead = true;
}

void BadLink::inject(const Packet& packet) { wires_.back()->arriving[1].emplace(now_, packet); }

} // namespace wd
