#pragma once

#include "common/core/command_line.hpp"
#include "common/net/client/client.hpp"
#include "common/net/transport/udp.hpp"

namespace wd {

/// The options of a command that talks to a server.
struct ServerChoice {
    std::string address;
    std::string password;
    std::string password_file;

    void declare(CommandLine command) {
        command.text("--connect", address, "HOST or HOST:PORT");
        command.require("--connect");
        command.validate("--connect", [](const std::string& text) { parse_address(text); });
        command.text("--password", password, "The server's password");
        command.text("--password-file", password_file, "The same from a file, out of the process list");
        command.exclude("--password", "--password-file");
    }

    /// It refuses a key that the game would ask about.
    ClientOptions client_options() const {
        const Address server = parse_address(address);
        return {.dial = dial_over_udp(server),
                .request = {.password = password_file.empty() ? password : read_password(password_file)},
                .known = KnownServer{to_string(server)}};
    }
};

/// Why the client is not going on, or nothing.
inline std::string trouble_of(const Client& client) {
    if (const std::optional<std::string> key = client.session().untrusted_key())
        return fmt::format(
            "the server's key has changed, to {}; to trust it, join once with the game, or remove its line from {}",
            *key, KnownServer{}.file.string());
    return client.failure();
}

} // namespace wd
