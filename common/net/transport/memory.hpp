#pragma once

#include "common/net/transport/connection.hpp"

// The transport within one process. The client and the server may be on different threads.
namespace wd {

struct ConnectionPair {
    std::unique_ptr<Connection> client;
    std::unique_ptr<Connection> server;
};

ConnectionPair connect_in_memory();

class MemoryListener final : public Listener {
public:
    MemoryListener();

    /// It may outlive the listener, and then gives connections that are closed.
    Dial dial() const;
    std::vector<std::unique_ptr<Connection>> poll() override;

private:
    struct Backlog;
    std::shared_ptr<Backlog> backlog_;
};

} // namespace wd
