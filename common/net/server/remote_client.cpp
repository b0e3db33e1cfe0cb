#include "common/net/server/remote_client.hpp"

#include "common/core/assert.hpp"

namespace wd {
namespace {

constexpr Tick client_timeout_ticks = client_timeout_seconds * ticks_per_second;

} // namespace

std::vector<Message> RemoteClient::receive() {
    ++silence_;
    for (TokenBucket* const bucket : {&chat, &packets_, &messages_}) bucket->tick();
    std::vector<Message> requests;
    while (const std::optional<Packet> packet = link_.receive()) {
        silence_ = 0;
        if (packet->channel == Channel::reliable) {
            if (!messages_.spend()) fail("too many messages");
            Message message = decode_message(packet->bytes);
            if (const auto* const answer = std::get_if<LevelAnswer>(&message))
                handle(*answer);
            else
                requests.push_back(std::move(message));
        } else if (packets_.spend()) {
            const CommandPacket decoded = decode_commands(packet->bytes);
            if (decoded.snapshot) encoder_.acknowledge(*decoded.snapshot);
            commands.add(decoded);
        }
    }
    return requests;
}

bool RemoteClient::is_lost() const { return silence_ > client_timeout_ticks || !link_.connection().is_open(); }

void RemoteClient::handle(const LevelAnswer& answer) {
    // Otherwise a few bytes could ask for a whole level again and again.
    if (!awaits_answer_ || (!answer.has_it && hash_sent_ == offered_->level.hash)) fail("a message is out of place");
    if (answer.has_it)
        awaits_answer_ = false;
    else
        offer(true);
}

void RemoteClient::offer(bool with_pack) {
    WD_ASSERT(offered_);
    const ServedLevel& level = offered_->level;
    if (with_pack) hash_sent_ = level.hash;
    awaits_answer_ = true;
    send(LevelOffer{epoch_, offered_->match, seat_, level.hash, with_pack ? *level.pack : ""});
}

void RemoteClient::send_snapshot(const ActiveLevel& active, std::uint8_t seat, const SightFilter& sight_filter,
                                 std::uint32_t number, bool running) {
    if (!offered_ || offered_->revision != active.revision || seat_ != seat) {
        if (awaits_answer_) {
            // A keep-alive.
            link_.send(Channel::unreliable, "");
            return;
        }
        // No client has a live edit in its cache, so asking first would only cost a round trip.
        const bool is_edit = offered_ && offered_->match == active.match && offered_->level.hash != active.level.hash;
        offered_ = active;
        seat_ = seat;
        ++epoch_;
        encoder_ = {};
        offer(is_edit);
    }
    const Snapshot header{.number = number,
                          .epoch = epoch_,
                          .running = running,
                          .played = commands.played(),
                          .received = commands.received()};
    link_.send(Channel::unreliable, encoder_.encode(header, sight_filter, seat, *active.level.content));
}

} // namespace wd
