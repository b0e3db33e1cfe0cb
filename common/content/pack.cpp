#include "common/content/pack.hpp"

#include "common/content/pack_archive.hpp"
#include "common/core/platform.hpp"

#include <sodium.h>
#include <zstd.h>

// A pack is the magic number, one byte of version, a BLAKE2b checksum of the rest, and one zstd frame.
namespace wd {
namespace {

constexpr std::string_view magic = "WDPACK\r\n";
constexpr char version = 1;
constexpr std::size_t checksum_size = 16;
constexpr std::size_t header_size = magic.size() + 1 + checksum_size;

std::string checksum(std::string_view bytes) {
    if (sodium_init() < 0) fail("libsodium cannot start");
    std::array<unsigned char, checksum_size> sum{};
    crypto_generichash(sum.data(), sum.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return {sum.begin(), sum.end()};
}

std::string compress(std::string_view plain) {
    std::string packed(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 3);
    if (ZSTD_isError(size) != 0) fail("cannot compress: {}", ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

void check_unpacked_size(unsigned long long size) {
    if (size > max_file_bytes) fail("larger than the limit of {} MiB once unpacked", max_file_bytes >> 20U);
}

std::string decompress(std::string_view packed) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size >= ZSTD_CONTENTSIZE_ERROR) fail("the pack is damaged");
    check_unpacked_size(size);
    std::string plain(size, '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size) fail("the pack is damaged");
    return plain;
}

std::string_view verified_body(std::string_view bytes) {
    if (!magic.starts_with(bytes.substr(0, magic.size()))) fail("not a Wizard Duel pack");
    if (bytes.size() < header_size) fail("the pack is cut short");
    if (const auto given = static_cast<unsigned char>(bytes[magic.size()]); given != version)
        fail("version {} is not one that this program reads ({}); update Wizard Duel", given, int{version});
    const std::string_view body = bytes.substr(header_size);
    if (checksum(body) != bytes.substr(magic.size() + 1, checksum_size))
        fail("the pack is damaged or cut short: its checksum does not match");
    return body;
}

} // namespace

std::string encode_pack(const Pack& pack) {
    PackOutput output;
    output.write(pack.level);
    output.write(pack.rules);
    const std::string plain = output.take();
    check_unpacked_size(plain.size());
    const std::string body = compress(plain);
    return fmt::format("{}{}{}{}", magic, version, checksum(body), body);
}

Pack decode_pack(std::string_view bytes, const std::string& source_name) {
    try {
        PackInput input(decompress(verified_body(bytes)));
        Pack pack;
        input.read_record(pack.level);
        check_length(count_objects(pack.level), range::objects);
        input.read_record(pack.rules);
        if (input.bytes_left() != 0) fail("the pack has bytes past its end");
        return pack;
    } catch (const cereal::Exception&) {
        fail("{}: the pack's content is cut short", source_name);
    } catch (const Error& error) {
        fail("{}: {}", source_name, error.what());
    }
}

} // namespace wd
