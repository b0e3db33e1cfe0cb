#include "common/net/transport/resolver.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <thread>

namespace wd {

ENetAddress resolve_address(const Address& address) {
    ENetAddress found{ENET_HOST_ANY, address.port};
    if (!address.host.empty() && enet_address_set_host(&found, address.host.c_str()) != 0)
        fail("cannot find the host {}", quote(address.host));
    return found;
}

void Resolver::refresh() {
    if (found_) poll();
    if (pending_.valid()) return;
    std::packaged_task<ENetAddress()> task([address = address_] { return resolve_address(address); });
    pending_ = task.get_future().share();
    // A look-up by name blocks and cannot be cancelled, so it gets a thread that nobody waits for.
    if (ENetAddress numeric{}; enet_address_set_host_ip(&numeric, address_.host.c_str()) == 0)
        task();
    else
        std::thread(std::move(task)).detach();
}

std::optional<ENetAddress> Resolver::poll() {
    if (!pending_.valid() || pending_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return found_;
    try {
        found_ = pending_.get();
    } catch (const Error&) {
        if (!found_) throw;
    }
    pending_ = {};
    return found_;
}

} // namespace wd
