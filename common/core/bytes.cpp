#include "common/core/bytes.hpp"

#include "common/core/error.hpp"

#include <sodium.h>
#include <zstd.h>

namespace wd {
namespace {

void start_sodium() {
    if (sodium_init() < 0) fail("libsodium cannot start");
}

} // namespace

std::string hash_bytes(std::string_view bytes, std::size_t size, std::string_view key) {
    start_sodium();
    std::string hash(size, '\0');
    crypto_generichash(writable(hash), size, bytes_of(bytes), bytes.size(), bytes_of(key), key.size());
    return hash;
}

std::string random_bytes(std::size_t count) {
    start_sodium();
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

bool same_secret(std::string_view a, std::string_view b) {
    return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string to_hex(std::string_view bytes) {
    std::string hex(2 * bytes.size(), '\0');
    sodium_bin2hex(hex.data(), hex.size() + 1, bytes_of(bytes), bytes.size());
    return hex;
}

std::string compress(std::string_view plain) {
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 3);
    if (ZSTD_isError(size) != 0) fail("cannot compress: {}", ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::string decompress(std::string_view packed, std::size_t most_bytes) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size >= ZSTD_CONTENTSIZE_ERROR) fail("its content is damaged");
    if (size > most_bytes) fail("larger than the limit of {} MiB once unpacked", most_bytes >> 20U);
    std::string plain(size, '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size)
        fail("its content is damaged");
    return plain;
}

std::string_view FileHeader::skip_in(std::string_view file) const {
    if (!magic.starts_with(file.substr(0, magic.size()))) fail("not a Wizard Duel {}", noun);
    if (file.size() <= magic.size()) fail("the {} is cut short", noun);
    if (const char given = file[magic.size()]; given < oldest || given > version)
        fail("version {} is not one that this program reads ({}); update Wizard Duel",
             static_cast<unsigned char>(given), int{version});
    return file.substr(magic.size() + 1);
}

} // namespace wd
