#include "common/net/server/member.hpp"

namespace wd {
namespace {

constexpr Tick longest_silence = seconds_of_silence_allowed * ticks_per_second;

} // namespace

std::vector<Message> Member::listen() {
    ++silence_;
    for (Allowance* const allowance : {&chat, &packets_, &messages_}) allowance->tick();
    std::vector<Message> requests;
    while (const std::optional<Packet> packet = link_.receive()) {
        silence_ = 0;
        if (packet->channel == Channel::reliable) {
            if (!messages_.spend()) fail("too many messages");
            Message message = decode_message(packet->bytes);
            if (const auto* const answer = std::get_if<LevelAnswer>(&message))
                take(*answer);
            else
                requests.push_back(std::move(message));
        } else if (packets_.spend()) {
            const CommandPacket decoded = decode_commands(packet->bytes);
            if (decoded.snapshot) feed_.acknowledge(*decoded.snapshot);
            commands.add(decoded);
        }
    }
    return requests;
}

bool Member::is_lost() const { return silence_ > longest_silence || !link_.connection().is_open(); }

void Member::take(const LevelAnswer& answer) {
    // Or a few bytes could ask for a whole level again and again.
    if (!awaits_answer_ || (!answer.has_it && hash_sent_ == offered_->level.hash)) fail("a message is out of place");
    if (answer.has_it)
        awaits_answer_ = false;
    else
        offer(true);
}

void Member::offer(bool with_pack) {
    const ServedLevel& level = offered_->level;
    if (with_pack) hash_sent_ = level.hash;
    awaits_answer_ = true;
    send(LevelOffer{epoch_, offered_->match, seat_, level.hash, with_pack ? *level.pack : ""});
}

void Member::show(const Showing& showing, std::uint8_t seat, const SightFilter& lookout, std::uint32_t number,
                  bool running) {
    if (!offered_ || offered_->revision != showing.revision || seat_ != seat) {
        if (awaits_answer_) {
            // It only tells that the server is there.
            link_.send(Channel::latest, "");
            return;
        }
        // Nobody has an edit in the cache, so asking would only lose time.
        const bool is_edit = offered_ && offered_->match == showing.match && offered_->level.hash != showing.level.hash;
        offered_ = showing;
        seat_ = seat;
        ++epoch_;
        feed_ = {};
        offer(is_edit);
    }
    const Snapshot header{.number = number,
                          .epoch = epoch_,
                          .running = running,
                          .played = commands.played(),
                          .received = commands.received()};
    link_.send(Channel::latest, feed_.next(header, lookout, seat, *showing.level.content));
}

} // namespace wd
