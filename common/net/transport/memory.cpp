#include "common/net/transport/memory.hpp"

#include <array>
#include <deque>
#include <mutex>
#include <utility>

namespace wd {
namespace {

/// A reader that is this far behind has stalled, so unreliable packets for it are dropped.
constexpr std::size_t max_queued_packets = 1024;

struct Pipe {
    std::mutex mutex;
    std::array<std::deque<Packet>, 2> waiting;
    bool open = true;
};

class MemoryConnection final : public Connection {
public:
    MemoryConnection(std::shared_ptr<Pipe> pipe, std::size_t side) : pipe_(std::move(pipe)), side_(side) {}

    ~MemoryConnection() override {
        const std::lock_guard lock(pipe_->mutex);
        pipe_->open = false;
    }

    void send(Packet packet) override {
        const std::lock_guard lock(pipe_->mutex);
        std::deque<Packet>& queue = pipe_->waiting[1 - side_];
        if (packet.channel == Channel::reliable || queue.size() < max_queued_packets)
            queue.push_back(std::move(packet));
    }

    std::optional<Packet> receive() override {
        const std::lock_guard lock(pipe_->mutex);
        std::deque<Packet>& queue = pipe_->waiting[side_];
        if (queue.empty()) return std::nullopt;
        Packet packet = std::move(queue.front());
        queue.pop_front();
        return packet;
    }

    bool is_open() const override {
        const std::lock_guard lock(pipe_->mutex);
        return pipe_->open;
    }

private:
    std::shared_ptr<Pipe> pipe_;
    std::size_t side_;
};

} // namespace

ConnectionPair connect_in_memory() {
    const auto pipe = std::make_shared<Pipe>();
    return {std::make_unique<MemoryConnection>(pipe, 0), std::make_unique<MemoryConnection>(pipe, 1)};
}

struct MemoryListener::Backlog {
    std::mutex mutex;
    std::vector<std::unique_ptr<Connection>> connections;
};

MemoryListener::MemoryListener() : backlog_(std::make_shared<Backlog>()) {}

Dial MemoryListener::dial() const {
    return [listener = std::weak_ptr(backlog_)] {
        ConnectionPair pair = connect_in_memory();
        if (const std::shared_ptr<Backlog> backlog = listener.lock()) {
            const std::lock_guard lock(backlog->mutex);
            backlog->connections.push_back(std::move(pair.server));
        }
        return std::move(pair.client);
    };
}

std::vector<std::unique_ptr<Connection>> MemoryListener::poll() {
    const std::lock_guard lock(backlog_->mutex);
    return std::exchange(backlog_->connections, {});
}

} // namespace wd
