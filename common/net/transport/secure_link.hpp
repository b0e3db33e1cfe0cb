#pragma once

#include "common/net/transport/connection.hpp"

#include <array>
#include <string_view>

namespace wd {

inline constexpr std::size_t key_size = 32;

/// An X25519 key pair.
struct KeyPair {
    /// From `key_size` secret bytes.
    static KeyPair from_seed(std::string_view seed);
    static KeyPair fresh();

    std::string public_key;
    std::string secret_key;
};

struct SessionKeys {
    std::string receiving;
    std::string sending;
    std::string binding; ///< The same at both ends, and on no other connection.
};

// The client's passing key meets both of the server's: its lasting one, which proves who it is, and a passing one, so
// that stealing the first later opens no recorded traffic. These throw an Error if a public key is not sound.
SessionKeys agree_as_client(const KeyPair& own, std::string_view lasting, std::string_view passing);
SessionKeys agree_as_server(const KeyPair& lasting, const KeyPair& passing, std::string_view clients);

/// Argon2id, salted by the server's public key, so that each guess costs 64 MiB and tens of milliseconds. The last
/// result is kept, so asking again costs nothing. No password gives an empty key.
std::string derive_password_key(std::string_view password, std::string_view server_key);
/// A keyed hash, so the password never travels, and the proof is of no use on another connection.
std::string prove_password(std::string_view password_key, const SessionKeys& keys);

/// A connection whose packets are sealed with ChaCha20-Poly1305. One that is forged, repeated or overtaken is ignored.
class SecureLink {
public:
    SecureLink(std::unique_ptr<Connection> connection, SessionKeys keys);

    void send(Channel channel, std::string_view plain);
    std::optional<Packet> receive();

    const Connection& connection() const { return *connection_; }
    const SessionKeys& keys() const { return keys_; }

private:
    std::unique_ptr<Connection> connection_;
    SessionKeys keys_;
    // By channel, the number of the next packet, which is its nonce.
    std::array<std::uint64_t, 2> sent_{};
    std::array<std::uint64_t, 2> expected_{};
};

} // namespace wd
