#include "common/net/transport/secure_link.hpp"

#include "common/core/assert.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"

#include <sodium.h>

#include <algorithm>

namespace wd {
namespace {

constexpr std::size_t tag_size = crypto_aead_chacha20poly1305_ietf_ABYTES;
// libsodium's "interactive" costs, spelt out because they are part of the protocol.
constexpr unsigned long long password_passes = 2;
constexpr std::size_t password_memory = std::size_t{64} << 20U;

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

Nonce nonce_for(Channel channel, std::uint64_t sequence) {
    Nonce nonce{static_cast<unsigned char>(channel)};
    for (std::size_t byte = 0; byte < sizeof sequence; ++byte)
        nonce[1 + byte] = static_cast<unsigned char>(sequence >> (8 * byte));
    return nonce;
}

/// Reliable packets come in order, so only unreliable ones carry their sequence number, and just its low bytes.
constexpr std::size_t sequence_size(Channel channel) { return channel == Channel::unreliable ? 2 : 0; }
static_assert(sequence_size(Channel::unreliable) + tag_size == encryption_overhead);

using Exchange = int (*)(unsigned char*, unsigned char*, const unsigned char*, const unsigned char*,
                         const unsigned char*);

void add_exchange(SessionKeys& keys, Exchange exchange, const KeyPair& own, std::string_view peer_key) {
    std::string receiving(key_size, '\0');
    std::string sending(key_size, '\0');
    if (peer_key.size() != key_size || exchange(writable(receiving), writable(sending), bytes_of(own.public_key),
                                                bytes_of(own.secret_key), bytes_of(peer_key)) != 0)
        fail("the other end's key is not sound");
    keys.receiving = hash_bytes(keys.receiving + receiving, key_size);
    keys.sending = hash_bytes(keys.sending + sending, key_size);
    keys.binding =
        hash_bytes(std::min(keys.receiving, keys.sending) + std::max(keys.receiving, keys.sending), key_size);
}

} // namespace

KeyPair KeyPair::from_seed(std::string_view seed) {
    KeyPair pair{std::string(key_size, '\0'), std::string(key_size, '\0')};
    const std::string sized_seed = hash_bytes(seed, crypto_kx_SEEDBYTES);
    crypto_kx_seed_keypair(writable(pair.public_key), writable(pair.secret_key), bytes_of(sized_seed));
    return pair;
}

KeyPair KeyPair::generate() { return from_seed(random_bytes(key_size)); }

SessionKeys key_exchange_as_client(const KeyPair& own, std::string_view static_key, std::string_view ephemeral_key) {
    SessionKeys keys;
    for (const std::string_view server_key : {static_key, ephemeral_key})
        add_exchange(keys, crypto_kx_client_session_keys, own, server_key);
    return keys;
}

SessionKeys key_exchange_as_server(const KeyPair& static_key, const KeyPair& ephemeral_key,
                                   std::string_view client_key) {
    SessionKeys keys;
    for (const KeyPair* const own : {&static_key, &ephemeral_key})
        add_exchange(keys, crypto_kx_server_session_keys, *own, client_key);
    return keys;
}

std::string derive_password_key(std::string_view password, std::string_view server_key) {
    if (password.empty()) return {};
    const std::string salt = hash_bytes(server_key, crypto_pwhash_SALTBYTES);
    // A reconnecting client, a host's own player and a load test's bots all repeat the last request.
    thread_local std::string last_input;
    thread_local std::string last_key;
    if (std::string input = salt + std::string(password); input != last_input) {
        std::string key(key_size, '\0');
        if (crypto_pwhash(writable(key), key.size(), password.data(), password.size(), bytes_of(salt), password_passes,
                          password_memory, crypto_pwhash_ALG_ARGON2ID13) != 0)
            fail("there is not enough memory to hash the password");
        last_input = std::move(input);
        last_key = std::move(key);
    }
    return last_key;
}

std::string prove_password(std::string_view password_key, const SessionKeys& keys) {
    return password_key.empty() ? "" : hash_bytes(password_key, key_size, keys.binding);
}

SecureLink::SecureLink(std::unique_ptr<Connection> connection, SessionKeys keys)
    : connection_(std::move(connection)), keys_(std::move(keys)) {
    WD_ASSERT(keys_.sending.size() == key_size && keys_.receiving.size() == key_size);
    connection_->allow_migration(hash_bytes("migration", key_size, keys_.binding));
}

void SecureLink::send(Channel channel, std::string_view plain) {
    const Nonce nonce = nonce_for(channel, sent_[static_cast<std::size_t>(channel)]++);
    const std::size_t start = sequence_size(channel);
    std::string encrypted(start + plain.size() + tag_size, '\0');
    std::copy_n(&nonce[1], start, writable(encrypted));
    crypto_aead_chacha20poly1305_ietf_encrypt(writable(encrypted) + start, nullptr, bytes_of(plain), plain.size(),
                                              nullptr, 0, nullptr, nonce.data(), bytes_of(keys_.sending));
    connection_->send({channel, std::move(encrypted)});
}

std::optional<Packet> SecureLink::receive() {
    while (const std::optional<Packet> packet = connection_->receive()) {
        const std::size_t start = sequence_size(packet->channel);
        if (packet->bytes.size() < start + tag_size) continue;
        const unsigned char* const encrypted = bytes_of(packet->bytes);
        std::uint64_t& expected = expected_[static_cast<std::size_t>(packet->channel)];
        // Assume the next sequence number with those low bytes. An old packet then has the wrong nonce, and fails.
        const std::uint64_t sequence =
            expected + (start > 0 ? static_cast<std::uint16_t>(encrypted[0] + 256U * encrypted[1] - expected) : 0);
        std::string plain(packet->bytes.size() - start - tag_size, '\0');
        if (crypto_aead_chacha20poly1305_ietf_decrypt(
                writable(plain), nullptr, nullptr, encrypted + start, packet->bytes.size() - start, nullptr, 0,
                nonce_for(packet->channel, sequence).data(), bytes_of(keys_.receiving)) != 0)
            continue;
        expected = sequence + 1;
        return Packet{packet->channel, std::move(plain)};
    }
    return std::nullopt;
}

} // namespace wd
