#include "common/content/pack.hpp"

#include "common/content/pack_archive.hpp"
#include "common/core/bytes.hpp"

// A pack is the magic number, one byte of version, a BLAKE2b checksum of the rest, and one zstd frame.
namespace wd {
namespace {

constexpr FileHeader pack_header{"pack", "WDPACK\r\n", 1};

std::string_view verified_body(std::string_view bytes) {
    const std::string_view rest = pack_header.skip_in(bytes);
    const std::string_view body = rest.substr(std::min(rest.size(), checksum_size));
    if (hash_bytes(body) != rest.substr(0, checksum_size))
        fail("the pack is damaged or cut short: its checksum does not match");
    return body;
}

} // namespace

std::string encode_pack(const Pack& pack) {
    PackOutput output;
    output.write(pack.level);
    output.write(pack.rules);
    const std::string plain = output.take();
    if (plain.size() > max_file_bytes) fail("larger than the limit of {} MiB once unpacked", max_file_bytes >> 20U);
    const std::string body = compress(plain);
    return pack_header.bytes() + hash_bytes(body) + body;
}

Pack decode_pack(std::string_view bytes, const std::string& source_name, std::size_t most_unpacked) {
    try {
        PackInput input(decompress(verified_body(bytes), most_unpacked));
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
