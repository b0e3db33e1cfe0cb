#include "tests/support/relay.hpp"

#include "common/core/error.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace wd {
namespace {

sockaddr_in loopback(std::uint16_t port) { return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}}; }

} // namespace

LoopbackSocket::LoopbackSocket(std::uint16_t port)
    : handle_(::socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    sockaddr_in own = loopback(port);
    socklen_t size = sizeof own;
    auto* const address = reinterpret_cast<sockaddr*>(&own);
    if (::bind(handle_, address, size) != 0 || ::getsockname(handle_, address, &size) != 0)
        fail("cannot open a port on loopback");
    port_ = ntohs(own.sin_port);
}

LoopbackSocket::~LoopbackSocket() { ::close(handle_); }

void LoopbackSocket::send(std::uint16_t to, std::string_view bytes) const {
    const sockaddr_in address = loopback(to);
    ::sendto(handle_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&address), sizeof address);
}

std::optional<LoopbackSocket::Datagram> LoopbackSocket::receive() const {
    std::array<char, 2048> buffer{};
    sockaddr_in from{};
    socklen_t size = sizeof from;
    const ssize_t count =
        ::recvfrom(handle_, buffer.data(), buffer.size(), 0, reinterpret_cast<sockaddr*>(&from), &size);
    if (count < 0) return std::nullopt;
    return Datagram{ntohs(from.sin_port), std::string(buffer.data(), count)};
}

void Relay::hold(const std::string& datagram, bool to_server) {
    if ((loses && loses(datagram, to_server)) || random_.chance(quality_.loss)) {
        ++dropped_;
        return;
    }
    for (int copies = random_.chance(quality_.duplication) ? 2 : 1; copies > 0; --copies)
        held_.emplace(now_ + quality_.round_trip / 2 + random_.between(-quality_.jitter, quality_.jitter),
                      std::pair{to_server, datagram});
}

void Relay::advance(double seconds) {
    now_ += seconds;
    while (const auto datagram = inside_.receive()) {
        // A new call gets a port of its own, or it would be handed what the server sends to the old one.
        if (std::exchange(client_port_, datagram->from) != datagram->from) {
            change_port();
            held_.clear();
        }
        hold(datagram->bytes, true);
    }
    while (const auto datagram = outside_->receive()) hold(datagram->bytes, false);
    for (; !held_.empty() && held_.begin()->first <= now_; held_.erase(held_.begin())) {
        const auto& [to_server, bytes] = held_.begin()->second;
        if (to_server)
            outside_->send(server_port_, bytes);
        else
            inside_.send(client_port_, bytes);
    }
}

RunningRelay::RunningRelay(std::uint16_t server_port, LinkQuality quality)
    : relay(server_port, quality), thread([this](const std::stop_token& stop) {
          using Clock = std::chrono::steady_clock;
          for (auto last = Clock::now(); !stop.stop_requested();) {
              std::this_thread::sleep_for(std::chrono::milliseconds(1));
              const Clock::time_point now = Clock::now();
              relay.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count());
          }
      }) {}

} // namespace wd
