#include "common/replay/chunks.hpp"

#include "common/core/bytes.hpp"
#include "common/replay/keyed_archive.hpp"
#include "common/wire/view_check.hpp"

namespace wd {

namespace {

/// The kind and the first tick.
constexpr std::size_t label_size = 5;

/// A chunk is a size, a checksum, and that many bytes: its label and one zstd frame.
std::string frame(ChunkKind kind, Tick first_tick, std::string_view plain) {
    const std::string body = to_wire(kind, first_tick) + compress(plain);
    return to_wire(static_cast<std::uint32_t>(body.size())) + hash_bytes(body) + body;
}

constexpr std::size_t most_keys = 256;

std::size_t take_count(WireInput& archive, std::size_t most, std::string_view noun) {
    const std::uint64_t count = archive.take_bits(32);
    if (count > most) fail("more than the limit of {} {}", most, noun);
    return count;
}

Names take_names(WireInput& archive, std::size_t most, std::string_view noun) {
    Names names(take_count(archive, most, noun));
    for (std::string& name : names) archive(name);
    return names;
}

} // namespace

Schema replay_schema() {
    Schema schema;
    describe<View>(schema);
    return schema;
}

std::string encode_chunk(const MatchInfo& info) {
    WireOutput archive;
    archive(info.pack, info.players, static_cast<std::uint32_t>(info.schema.size()));
    for (const auto& [record, keys] : info.schema) archive(record, keys);
    return frame(ChunkKind::info, 0, archive.take());
}

std::string encode_chunk(std::span<const View> views) {
    WD_ASSERT(!views.empty());
    KeyedOutput archive;
    archive.write(views);
    return frame(ChunkKind::views, views.front().tick, archive.take());
}

std::optional<Chunk> take_chunk(std::string_view& bytes) {
    constexpr std::size_t header_size = 4 + checksum_size;
    if (bytes.size() < header_size) return std::nullopt;
    const auto size = from_wire<std::uint32_t>(bytes.substr(0, 4));
    const std::string_view body = bytes.substr(header_size, size);
    if (body.size() < label_size || hash_bytes(body) != bytes.substr(4, checksum_size)) return std::nullopt;
    bytes.remove_prefix(header_size + body.size());
    const auto kind = from_wire<ChunkKind>(body.substr(0, 1));
    if (static_cast<std::size_t>(kind) >= count_of<ChunkKind>) fail("a chunk is of an unknown kind");
    return Chunk{kind, from_wire<Tick>(body.substr(1, 4)), body.substr(label_size)};
}

MatchInfo decode_match_info(const Chunk& chunk, int version) {
    const std::string plain = decompress(chunk.packed, max_file_bytes);
    WireInput archive(plain);
    MatchInfo info{.schema = version == 1 ? version_1_schema() : Schema{}};
    archive(info.pack);
    info.players = take_names(archive, max_wizards, "players");
    for (std::size_t left = version == 1 ? 0 : take_count(archive, most_keys, "types of record"); left > 0; --left) {
        std::string record;
        archive(record);
        info.schema[record] = take_names(archive, most_keys, "keys");
    }
    archive.expect_end();
    return info;
}

std::vector<View> decode_views(const Chunk& chunk, const Schema& schema, const Content& content) {
    const std::string plain = decompress(chunk.packed, max_file_bytes / 4);
    KeyedInput archive(plain, schema);
    std::vector<View> views;
    archive.read(views);
    archive.expect_end();
    const auto is_sound = [&](const View& view) { return fits(view, content) && !view.allies.empty(); };
    if (views.empty() || views.front().tick != chunk.first_tick || !std::ranges::is_sorted(views, {}, &View::tick) ||
        !std::ranges::all_of(views, is_sound))
        fail("a chunk does not fit the level");
    return views;
}

} // namespace wd
