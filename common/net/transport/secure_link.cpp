#include "common/net/transport/secure_link.hpp"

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

Nonce nonce_for(Channel channel, std::uint64_t number) {
    Nonce nonce{static_cast<unsigned char>(channel)};
    for (std::size_t byte = 0; byte < sizeof number; ++byte)
        nonce[1 + byte] = static_cast<unsigned char>(number >> (8 * byte));
    return nonce;
}

/// Reliable packets come in order, so only the others carry their number, and just its low bytes.
constexpr std::size_t number_size(Channel channel) { return channel == Channel::latest ? 2 : 0; }
static_assert(number_size(Channel::latest) + tag_size == max_seal_size);

using Exchange = int (*)(unsigned char*, unsigned char*, const unsigned char*, const unsigned char*,
                         const unsigned char*);

void add_exchange(SessionKeys& keys, Exchange exchange, const KeyPair& own, std::string_view others) {
    std::string receiving(key_size, '\0');
    std::string sending(key_size, '\0');
    if (others.size() != key_size || exchange(writable(receiving), writable(sending), bytes_of(own.public_key),
                                              bytes_of(own.secret_key), bytes_of(others)) != 0)
        fail("the other end's key is not sound");
    keys.receiving = hash_bytes(keys.receiving + receiving, key_size);
    keys.sending = hash_bytes(keys.sending + sending, key_size);
    keys.binding =
        hash_bytes(std::min(keys.receiving, keys.sending) + std::max(keys.receiving, keys.sending), key_size);
}

} // namespace

KeyPair KeyPair::from_seed(std::string_view seed) {
    KeyPair pair{std::string(key_size, '\0'), std::string(key_size, '\0')};
    const std::string whole = hash_bytes(seed, crypto_kx_SEEDBYTES);
    crypto_kx_seed_keypair(writable(pair.public_key), writable(pair.secret_key), bytes_of(whole));
    return pair;
}

KeyPair KeyPair::fresh() { return from_seed(random_bytes(key_size)); }

SessionKeys agree_as_client(const KeyPair& own, std::string_view lasting, std::string_view passing) {
    SessionKeys keys;
    for (const std::string_view servers : {lasting, passing})
        add_exchange(keys, crypto_kx_client_session_keys, own, servers);
    return keys;
}

SessionKeys agree_as_server(const KeyPair& lasting, const KeyPair& passing, std::string_view clients) {
    SessionKeys keys;
    for (const KeyPair* const own : {&lasting, &passing})
        add_exchange(keys, crypto_kx_server_session_keys, *own, clients);
    return keys;
}

std::string derive_password_key(std::string_view password, std::string_view server_key) {
    if (password.empty()) return {};
    const std::string salt = hash_bytes(server_key, crypto_pwhash_SALTBYTES);
    // A redial, a host's own player and a thousand bots all ask for the same.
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
    connection_->allow_migration(hash_bytes("migration", key_size, keys_.binding));
}

void SecureLink::send(Channel channel, std::string_view plain) {
    const Nonce nonce = nonce_for(channel, sent_[static_cast<std::size_t>(channel)]++);
    const std::size_t start = number_size(channel);
    std::string sealed(start + plain.size() + tag_size, '\0');
    std::copy_n(&nonce[1], start, writable(sealed));
    crypto_aead_chacha20poly1305_ietf_encrypt(writable(sealed) + start, nullptr, bytes_of(plain), plain.size(), nullptr,
                                              0, nullptr, nonce.data(), bytes_of(keys_.sending));
    connection_->send({channel, std::move(sealed)});
}

std::optional<Packet> SecureLink::receive() {
    while (const std::optional<Packet> packet = connection_->receive()) {
        const std::size_t start = number_size(packet->channel);
        if (packet->bytes.size() < start + tag_size) continue;
        const unsigned char* const sealed = bytes_of(packet->bytes);
        std::uint64_t& expected = expected_[static_cast<std::size_t>(packet->channel)];
        // It is taken for the next with those low bytes, so an old one has the wrong nonce and does not open.
        const std::uint64_t number =
            expected + (start > 0 ? static_cast<std::uint16_t>(sealed[0] + 256U * sealed[1] - expected) : 0);
        std::string plain(packet->bytes.size() - start - tag_size, '\0');
        if (crypto_aead_chacha20poly1305_ietf_decrypt(
                writable(plain), nullptr, nullptr, sealed + start, packet->bytes.size() - start, nullptr, 0,
                nonce_for(packet->channel, number).data(), bytes_of(keys_.receiving)) != 0)
            continue;
        expected = number + 1;
        return Packet{packet->channel, std::move(plain)};
    }
    return std::nullopt;
}

} // namespace wd
