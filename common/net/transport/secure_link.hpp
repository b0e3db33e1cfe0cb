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
    static KeyPair generate();

    std::string public_key;
    std::string secret_key;
};

struct SessionKeys {
    std::string receiving;
    std::string sending;
    std::string binding; ///< Channel binding: the same at both ends, and unique to the connection.
};

// The client's ephemeral key is exchanged with both of the server's. The static key authenticates the server, and the
// ephemeral key gives forward secrecy. These throw an Error if a public key is invalid.
SessionKeys key_exchange_as_client(const KeyPair& own, std::string_view static_key, std::string_view ephemeral_key);
SessionKeys key_exchange_as_server(const KeyPair& static_key, const KeyPair& ephemeral_key,
                                   std::string_view client_key);

/// Argon2id, salted by the server's public key, so that each guess costs 64 MiB and tens of milliseconds. The last
/// result is cached. No password gives an empty key.
std::string derive_password_key(std::string_view password, std::string_view server_key);
/// A keyed hash, so the password is never sent, and the proof cannot be replayed on another connection.
std::string prove_password(std::string_view password_key, const SessionKeys& keys);

/// Encrypts any connection with ChaCha20-Poly1305. A packet that is forged, replayed or out of order is dropped.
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
    // For each channel, the next packet's sequence number, which is also its nonce.
    std::array<std::uint64_t, 2> sent_{};
    std::array<std::uint64_t, 2> expected_{};
};

} // namespace wd
