#include "common/net/server/local_server.hpp"

#include "common/net/transport/memory.hpp"
#include "common/net/transport/udp.hpp"

namespace wd {

LocalServer::LocalServer(ServerOptions options)
    : server_(std::move(options)), dial_(server_.listen<MemoryListener>().dial()) {}

LocalServer::LocalServer(ServerOptions options, const Address& address) : LocalServer(std::move(options)) {
    port_ = server_.listen<UdpListener>(address).port();
    thread_ =
        std::jthread([this](const std::stop_token& stop) { server_.run([&] { return !stop.stop_requested(); }); });
}

void LocalServer::advance(float seconds) {
    if (is_solo()) server_.advance(seconds);
}

} // namespace wd
