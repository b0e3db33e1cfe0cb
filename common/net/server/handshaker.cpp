#include "common/net/server/handshaker.hpp"

#include "common/core/assert.hpp"
#include "common/core/bytes.hpp"
#include "common/core/text.hpp"

namespace wd {
namespace {

constexpr Tick handshake_timeout_ticks = 10 * ticks_per_second;
constexpr Tick upload_timeout_ticks = 30 * ticks_per_second;

} // namespace

/// Stalled handshakes are evicted, so that they cannot lock players out.
bool Handshaker::make_room(std::uint32_t ip) {
    if (const bool ip_is_full = limiter_.is_full_for(ip); ip_is_full || limiter_.is_full()) {
        const auto oldest = std::ranges::find_if(pending_, [&](const Pending& pending) {
            return !pending.link && (!ip_is_full || pending.connection->remote_ip() == ip);
        });
        if (oldest == pending_.end()) return false;
        pending_.erase(oldest);
    }
    if (pending_.size() == max_pending) {
        // Only uploads are still pending after their `Hello`, and there are few of those.
        const auto oldest = std::ranges::find_if(pending_, [](const Pending& pending) { return !pending.hello; });
        WD_ASSERT(oldest != pending_.end());
        pending_.erase(oldest);
    }
    return true;
}

void Handshaker::add(std::unique_ptr<Connection> connection) {
    if (!make_room(connection->remote_ip())) return;
    connection = limiter_.wrap(std::move(connection));
    KeyPair ephemeral_key = KeyPair::generate();
    connection->send({Channel::reliable, encode(Challenge{.keys = key_.public_key + ephemeral_key.public_key})});
    pending_.push_back({std::move(connection), std::move(ephemeral_key), handshake_timeout_ticks});
}

void Handshaker::note_wrong_guess(const SecureLink& link) {
    if (const std::uint32_t ip = link.connection().remote_ip(); ip != 0) ++wrong_guesses_[ip];
}

void Handshaker::refuse(SecureLink& link, const std::string& reason) const {
    link.send(Channel::reliable, encode(Refusal{reason}));
    if (log_) log_("refused a player: " + printable(reason, 200));
}

void Handshaker::check_password(const SecureLink& link, std::string_view proof) {
    if (const auto guesses = wrong_guesses_.find(link.connection().remote_ip());
        guesses != wrong_guesses_.end() && guesses->second >= max_guesses)
        fail("too many wrong tries; wait a minute");
    if (password_key_.empty() || same_secret(proof, prove_password(password_key_, link.keys()))) return;
    if (!proof.empty()) note_wrong_guess(link);
    fail("wrong password");
}

void Handshaker::handle(Pending& pending, Hello hello) {
    if (pending.hello) fail("a message is out of place");
    if (!hello.token.empty() && holds_seat_(hello.token))
        hello.intent = Intent::rejoin;
    else if (hello.intent == Intent::rejoin)
        fail("your seat is no longer kept");
    else
        check_password(*pending.link, hello.proof);
    if (hello.upload_size > 0) {
        if (!takes_uploads_ || (hello.intent != Intent::create && hello.intent != Intent::rejoin))
            fail("this host plays only its own level");
        if (std::ranges::count_if(pending_, [](const Pending& other) { return other.hello.has_value(); }) >=
            std::ptrdiff_t{max_uploads})
            fail("the server is busy with other levels; try again in a moment");
        pending.ticks_left = upload_timeout_ticks;
    }
    pending.hello = std::move(hello);
}

void Handshaker::handle(Pending& pending, const UploadPart& part) {
    if (!pending.hello || part.bytes.empty() || pending.upload.size() + part.bytes.size() > pending.hello->upload_size)
        fail("a message is out of place");
    pending.upload += part.bytes;
}

/// A level can take long to check, so that runs on another thread, one level at a time.
bool Handshaker::check_upload(Pending& pending) {
    if (pending.upload_check.valid())
        return pending.upload_check.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (std::ranges::none_of(pending_, [](const Pending& other) { return other.upload_check.valid(); }))
        pending.upload_check = std::async(std::launch::async, [bytes = pending.upload] {
            lower_thread_priority();
            return serve_upload(bytes);
        });
    return false;
}

bool Handshaker::advance(Pending& pending) {
    if (!pending.link) {
        const std::optional<Packet> packet = pending.connection->receive();
        if (!packet) return false;
        dispatch(decode_message(packet->bytes), [&](const KeyShare& share) {
            SessionKeys keys = key_exchange_as_server(key_, pending.ephemeral_key, share.key);
            pending.link.emplace(std::move(pending.connection), std::move(keys));
        });
    }
    while (!pending.hello || pending.upload.size() < pending.hello->upload_size) {
        const std::optional<Packet> packet = pending.link->receive();
        if (!packet) return false;
        dispatch(decode_message(packet->bytes),
                 [&](const auto& message) -> decltype(handle(pending, message)) { handle(pending, message); });
    }
    // A player who gets an old seat back does not need the uploaded level.
    return pending.upload.empty() || pending.hello->intent == Intent::rejoin || check_upload(pending);
}

std::vector<JoiningClient> Handshaker::tick() {
    ticks_this_minute_ = (ticks_this_minute_ + 1) % (60 * ticks_per_second);
    if (ticks_this_minute_ == 0) wrong_guesses_.clear();
    std::vector<JoiningClient> joining;
    const auto is_done = [&](Pending& pending) {
        try {
            if (advance(pending)) {
                std::optional<ServedLevel> level =
                    pending.upload_check.valid() ? std::optional(pending.upload_check.get()) : std::nullopt;
                joining.push_back({std::move(*pending.link), std::move(*pending.hello), std::move(level)});
                return true;
            }
            // Destroying the future would block until the check is done.
            if (pending.upload_check.valid()) return false;
            if (--pending.ticks_left < 0) fail("the handshake took too long");
            return !(pending.link ? pending.link->connection() : *pending.connection).is_open();
        } catch (const Error& error) {
            if (pending.link)
                refuse(*pending.link, error.what());
            else
                pending.connection->send({Channel::reliable, encode(Refusal{error.what()})});
            return true;
        }
    };
    for (auto pending = pending_.begin(); pending != pending_.end();)
        pending = is_done(*pending) ? pending_.erase(pending) : std::next(pending);
    return joining;
}

} // namespace wd
