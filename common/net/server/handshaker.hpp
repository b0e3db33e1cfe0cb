#pragma once

#include "common/net/protocol/messages.hpp"
#include "common/net/protocol/served_level.hpp"
#include "common/net/server/connection_limiter.hpp"
#include "common/net/transport/secure_link.hpp"
#include "common/replay/recorder.hpp"

#include <future>
#include <list>
#include <map>

namespace wd {

/// A client that has finished the handshake, and given the password or its seat's token.
struct JoiningClient {
    SecureLink link;
    Hello hello;
    std::optional<ServedLevel> level; ///< The level that it has uploaded, if any.
};

/// Takes new connections from any transport through the key exchange, the password check and the upload of a level.
class Handshaker {
public:
    static constexpr std::size_t max_pending = 1024;
    static constexpr std::size_t max_uploads = 16;
    /// Wrong passwords and room codes from one address in a minute. Tokens are too long to guess, and do not count.
    static constexpr int max_guesses = 10;

    using HoldsSeat = std::function<bool(std::string_view token)>;

    Handshaker(KeyPair key, std::string_view password, bool takes_uploads, HoldsSeat holds_seat, Log log)
        : key_(std::move(key)), password_key_(derive_password_key(password, key_.public_key)),
          takes_uploads_(takes_uploads), holds_seat_(std::move(holds_seat)), log_(std::move(log)) {}

    /// At a connection limit, the oldest unfinished handshake is evicted. If there is none, this one is closed.
    void add(std::unique_ptr<Connection> connection);
    /// Returns the clients that have just finished.
    std::vector<JoiningClient> tick();
    void refuse(SecureLink& link, const std::string& reason) const;
    void note_wrong_guess(const SecureLink& link);

private:
    struct Pending {
        std::unique_ptr<Connection> connection; ///< Moves into `link` after the key exchange.
        KeyPair ephemeral_key;
        Tick ticks_left;
        std::optional<SecureLink> link;
        std::optional<Hello> hello;
        std::string upload;
        std::future<ServedLevel> upload_check;
    };

    /// Returns whether there is room for one more connection from that address.
    bool make_room(std::uint32_t ip);
    /// Returns whether the handshake is complete.
    bool advance(Pending& pending);
    void check_password(const SecureLink& link, std::string_view proof);
    void handle(Pending& pending, Hello hello);
    static void handle(Pending& pending, const UploadPart& part);
    bool check_upload(Pending& pending);

    KeyPair key_;
    std::string password_key_;
    bool takes_uploads_;
    HoldsSeat holds_seat_;
    Log log_;
    ConnectionLimiter limiter_;
    std::list<Pending> pending_; ///< The oldest first.
    std::map<std::uint32_t, int> wrong_guesses_;
    Tick ticks_this_minute_ = 0;
};

} // namespace wd
