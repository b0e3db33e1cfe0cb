#pragma once

#include "common/net/protocol/messages.hpp"
#include "common/net/protocol/served_level.hpp"
#include "common/net/transport/secure_link.hpp"
#include "common/replay/recorder.hpp"

#include <future>
#include <list>
#include <map>

namespace wd {

/// A client that has shaken hands and given the password, or the token of its seat.
struct Guest {
    SecureLink link;
    Hello hello;
    std::optional<ServedLevel> level; ///< One that it has brought.
};

/// Takes new connections through the handshake, the password and the upload of a level.
class Reception {
public:
    static constexpr std::size_t most_visitors = 1024;
    static constexpr std::size_t most_uploads = 16;
    /// Wrong passwords and codes from one address in a minute. A token is too long to guess, so a stale one is free.
    static constexpr int most_guesses = 10;

    using KeepsSeat = std::function<bool(std::string_view token)>;

    Reception(KeyPair key, std::string_view password, bool takes_uploads, KeepsSeat keeps_seat, Log log)
        : key_(std::move(key)), password_key_(derive_password_key(password, key_.public_key)),
          takes_uploads_(takes_uploads), keeps_seat_(std::move(keeps_seat)), log_(std::move(log)) {}

    void greet(std::unique_ptr<Connection> connection);
    /// Call it each tick.
    std::vector<Guest> attend();
    void refuse(SecureLink& link, const std::string& reason) const;
    void note_wrong_guess(const SecureLink& link);

private:
    struct Visitor {
        std::unique_ptr<Connection> connection; ///< Until it becomes the link.
        KeyPair passing;
        Tick patience;
        std::optional<SecureLink> link;
        std::optional<Hello> hello;
        std::string upload;
        std::future<ServedLevel> checked;
    };

    /// Returns whether it is through.
    bool advance(Visitor& visitor);
    void check_password(const SecureLink& link, std::string_view proof);
    void take(Visitor& visitor, Hello hello);
    static void take(Visitor& visitor, const UploadPart& part);
    bool check_upload(Visitor& visitor);

    KeyPair key_;
    std::string password_key_;
    bool takes_uploads_;
    KeepsSeat keeps_seat_;
    Log log_;
    std::list<Visitor> visitors_;
    std::map<std::uint32_t, int> wrong_guesses_;
    Tick clock_ = 0;
};

} // namespace wd
