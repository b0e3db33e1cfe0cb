#include "tests/support/relay.hpp"

#include "common/core/error.hpp"
#include "tests/support/bad_link.hpp"

#include <arpa/inet.h>
#include <poll.h>
#include <unistd.h>

#include <map>

namespace wd {
namespace {

sockaddr_in loopback(std::uint16_t port) { return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}}; }

} // namespace

Relay::Relay(std::uint16_t server_port) : socket_(::socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    sockaddr_in own = loopback(0);
    socklen_t size = sizeof own;
    auto* const address = reinterpret_cast<sockaddr*>(&own);
    if (::bind(socket_, address, size) != 0 || ::getsockname(socket_, address, &size) != 0)
        fail("the relay has no port");
    port_ = ntohs(own.sin_port);
    thread_ = std::jthread([this, server_port](const std::stop_token& stop) { run(stop, server_port); });
}

Relay::~Relay() {
    thread_ = {};
    ::close(socket_);
}

void Relay::run(const std::stop_token& stop, std::uint16_t server_port) {
    const auto now = [] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
    };
    Random random(server_port);
    std::multimap<double, std::pair<std::uint16_t, std::string>> held;
    std::uint16_t client_port = 0;
    std::array<char, 2048> buffer{};
    for (pollfd waiting{socket_, POLLIN, 0}; !stop.stop_requested(); ::poll(&waiting, 1, 2)) {
        sockaddr_in from{};
        socklen_t size = sizeof from;
        if (const ssize_t count =
                ::recvfrom(socket_, buffer.data(), buffer.size(), 0, reinterpret_cast<sockaddr*>(&from), &size);
            count > 0) {
            const bool is_from_server = ntohs(from.sin_port) == server_port;
            if (!is_from_server) client_port = ntohs(from.sin_port);
            const bool is_lost = random.chance(foul_weather.loss);
            dropped_ += is_lost ? 1 : 0;
            for (int copies = random.chance(foul_weather.duplication) ? 2 : 1; copies > 0 && !is_lost; --copies)
                held.emplace(now() + foul_weather.round_trip / 2 +
                                 random.between(-foul_weather.jitter, foul_weather.jitter),
                             std::pair{is_from_server ? client_port : server_port, std::string(buffer.data(), count)});
        }
        for (; !held.empty() && held.begin()->first <= now(); held.erase(held.begin())) {
            const auto& [port, bytes] = held.begin()->second;
            const sockaddr_in to = loopback(port);
            ::sendto(socket_, bytes.data(), bytes.size(), 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
        }
    }
}

} // namespace wd
