#pragma once

#include "common/core/platform.hpp"
#include "common/net/transport/secure_link.hpp"

namespace wd {

// What servers and clients keep on disk about who is who.

inline Path usual_key_file() { return user_data_folder() / "server.key"; }

/// A server's lasting key. The file is made if it is not there, readable by its owner alone.
KeyPair load_server_key(const Path& file);

/// The password from a `--password-file`, without its line break.
std::string read_password(const std::string& file);

/// The key that one server had when it was last joined. The file has a line for each: its address, then its key.
struct KnownServer {
    std::string address;
    Path file = user_config_folder() / "known-servers";

    /// Nothing for a server that has not been joined before.
    std::optional<bool> matches(std::string_view key) const;
    void remember(std::string_view key) const;
};

/// Short enough to read out to a friend.
std::string fingerprint(std::string_view key);

} // namespace wd
