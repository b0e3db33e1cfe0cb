#pragma once

#include "common/net/messages.hpp"
#include "common/net/secure_link.hpp"
#include "common/net/served_level.hpp"
#include "common/replay/recorder.hpp"

#include <future>
#include <list>
#include <map>

namespace wd {

/// A client that has shaken hands and given the password.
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
    /// Wrong passwords, codes and tokens from one address in a minute.
    static constexpr int most_guesses = 10;

    Reception(KeyPair key, std::string password, bool takes_uploads, Log log)
        : key_(std::move(key)), password_(std::move(password)), takes_uploads_(takes_uploads), log_(std::move(log)) {}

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
    void take(Visitor& visitor, const Hello& hello);
    static void take(Visitor& visitor, const UploadPart& part);
    bool check_upload(Visitor& visitor);

    KeyPair key_;
    std::string password_;
    bool takes_uploads_;
    Log log_;
    std::list<Visitor> visitors_;
    std::map<std::uint32_t, int> wrong_guesses_;
    Tick clock_ = 0;
};

} // namespace wd
