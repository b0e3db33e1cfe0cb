#pragma once

#include "common/core/platform.hpp"
#include "common/net/transport/secure_link.hpp"

namespace wd {

// Keys and passwords on disk.

inline Path usual_key_file() { return user_data_folder() / "server.key"; }

/// A server's static key. The file is created if it is missing, readable by its owner alone.
KeyPair load_server_key(const Path& file);

/// The password from a `--password-file`, without its line break.
std::string read_password(const std::string& file);

/// One server's entry in the trust-on-first-use file, which has a line for each server: its address, then its key.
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
