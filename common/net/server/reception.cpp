#include "common/net/server/reception.hpp"

#include "common/core/bytes.hpp"
#include "common/core/text.hpp"

namespace wd {
namespace {

constexpr Tick handshake_patience = 10 * ticks_per_second;
constexpr Tick upload_patience = 30 * ticks_per_second;

} // namespace

void Reception::greet(std::unique_ptr<Connection> connection) {
    // Those who stall make way, so they cannot shut the door.
    if (visitors_.size() == most_visitors)
        visitors_.erase(std::ranges::find_if(visitors_, [](const Visitor& visitor) { return !visitor.hello; }));
    KeyPair passing = KeyPair::fresh();
    connection->send({Channel::reliable, encode(Challenge{.keys = key_.public_key + passing.public_key})});
    visitors_.push_back({std::move(connection), std::move(passing), handshake_patience});
}

void Reception::note_wrong_guess(const SecureLink& link) {
    if (const std::uint32_t origin = link.connection().origin(); origin != 0) ++wrong_guesses_[origin];
}

void Reception::refuse(SecureLink& link, const std::string& reason) const {
    link.send(Channel::reliable, encode(Refusal{reason}));
    if (log_) log_("refused a player: " + printable(reason, 200));
}

void Reception::check_password(const SecureLink& link, std::string_view proof) {
    if (const auto guesses = wrong_guesses_.find(link.connection().origin());
        guesses != wrong_guesses_.end() && guesses->second >= most_guesses)
        fail("too many wrong tries; wait a minute");
    if (password_key_.empty() || same_secret(proof, prove_password(password_key_, link.keys()))) return;
    if (!proof.empty()) note_wrong_guess(link);
    fail("wrong password");
}

void Reception::take(Visitor& visitor, Hello hello) {
    if (visitor.hello) fail("a message is out of place");
    if (!hello.token.empty() && keeps_seat_(hello.token))
        hello.intent = Intent::rejoin;
    else if (hello.intent == Intent::rejoin)
        fail("your seat is no longer kept");
    else
        check_password(*visitor.link, hello.proof);
    if (hello.upload_size > 0) {
        if (!takes_uploads_ || (hello.intent != Intent::create && hello.intent != Intent::rejoin))
            fail("this host plays only its own level");
        if (std::ranges::count_if(visitors_, [](const Visitor& other) { return other.hello.has_value(); }) >=
            std::ptrdiff_t{most_uploads})
            fail("the server is busy with other levels; try again in a moment");
        visitor.patience = upload_patience;
    }
    visitor.hello = std::move(hello);
}

void Reception::take(Visitor& visitor, const UploadPart& part) {
    if (!visitor.hello || part.bytes.empty() || visitor.upload.size() + part.bytes.size() > visitor.hello->upload_size)
        fail("a message is out of place");
    visitor.upload += part.bytes;
}

/// A level can take long to check, so that runs beside the rooms, one at a time.
bool Reception::check_upload(Visitor& visitor) {
    if (visitor.checked.valid()) return visitor.checked.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (std::ranges::none_of(visitors_, [](const Visitor& other) { return other.checked.valid(); }))
        visitor.checked = std::async(std::launch::async, [bytes = visitor.upload] {
            lower_thread_priority();
            return serve_upload(bytes);
        });
    return false;
}

bool Reception::advance(Visitor& visitor) {
    if (!visitor.link) {
        const std::optional<Packet> packet = visitor.connection->receive();
        if (!packet) return false;
        dispatch(decode_message(packet->bytes), [&](const KeyShare& share) {
            SessionKeys keys = agree_as_server(key_, visitor.passing, share.key);
            visitor.link.emplace(std::move(visitor.connection), std::move(keys));
        });
    }
    while (!visitor.hello || visitor.upload.size() < visitor.hello->upload_size) {
        const std::optional<Packet> packet = visitor.link->receive();
        if (!packet) return false;
        dispatch(decode_message(packet->bytes),
                 [&](const auto& message) -> decltype(take(visitor, message)) { take(visitor, message); });
    }
    // A player who gets an old seat back has no use for the level that came along.
    return visitor.upload.empty() || visitor.hello->intent == Intent::rejoin || check_upload(visitor);
}

std::vector<Guest> Reception::attend() {
    clock_ = (clock_ + 1) % (60 * ticks_per_second);
    if (clock_ == 0) wrong_guesses_.clear();
    std::vector<Guest> guests;
    const auto is_done = [&](Visitor& visitor) {
        try {
            if (advance(visitor)) {
                std::optional<ServedLevel> level =
                    visitor.checked.valid() ? std::optional(visitor.checked.get()) : std::nullopt;
                guests.push_back({std::move(*visitor.link), std::move(*visitor.hello), std::move(level)});
                return true;
            }
            // Letting go of a check would wait for it.
            if (visitor.checked.valid()) return false;
            if (--visitor.patience < 0) fail("the handshake took too long");
            return !(visitor.link ? visitor.link->connection() : *visitor.connection).is_open();
        } catch (const Error& error) {
            if (visitor.link)
                refuse(*visitor.link, error.what());
            else
                visitor.connection->send({Channel::reliable, encode(Refusal{error.what()})});
            return true;
        }
    };
    for (auto visitor = visitors_.begin(); visitor != visitors_.end();)
        visitor = is_done(*visitor) ? visitors_.erase(visitor) : std::next(visitor);
    return guests;
}

} // namespace wd
