#pragma once

#include <string>
#include <string_view>

namespace wd {

// Hashing, randomness and compression of plain bytes.

inline constexpr std::size_t checksum_size = 16;

/// BLAKE2b. With a `key` of 16 to 64 bytes, only those who have the key can compute it.
std::string hash_bytes(std::string_view bytes, std::size_t size = checksum_size, std::string_view key = {});

/// From the operating system, so they are fit for secrets.
std::string random_bytes(std::size_t count);

/// It takes the same time wherever they differ.
bool same_secret(std::string_view a, std::string_view b);

std::string to_hex(std::string_view bytes);

/// One zstd frame.
std::string compress(std::string_view plain);

/// Throws an Error if it is damaged, or would be larger than `most_bytes`.
std::string decompress(std::string_view packed, std::size_t most_bytes);

/// How a binary file starts: a magic number, then one byte of version.
struct FileHeader {
    std::string_view noun;
    std::string_view magic;
    char version;          ///< The one that it writes.
    char oldest = version; ///< The oldest that it reads.

    std::string bytes() const { return std::string(magic) + version; }
    /// Returns what follows it. Throws an Error for another kind of file, or a version that it cannot read.
    std::string_view skip_in(std::string_view file) const;
    /// For a file that `skip_in` has accepted.
    int version_of(std::string_view file) const { return file[magic.size()]; }
};

inline const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}
inline unsigned char* writable(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

} // namespace wd
