#pragma once

#include "common/net/transport/address.hpp"

#include <enet/enet.h>

#include <future>
#include <optional>
#include <utility>

namespace wd {

/// Blocks if the host is a name. An empty host means every interface. Throws an Error if the host is not found.
ENetAddress resolve_address(const Address& address);

/// Looks up one server's name in the background. It keeps the last answer, because a client that has lost its link
/// has usually lost DNS too.
class Resolver {
public:
    explicit Resolver(Address address) : address_(std::move(address)) {}

    /// Starts a look-up, unless one is running.
    void refresh();
    /// Nothing until the first answer. Throws an Error if the host has never been found.
    std::optional<ENetAddress> poll();

private:
    Address address_;
    std::shared_future<ENetAddress> pending_;
    std::optional<ENetAddress> found_;
};

} // namespace wd
