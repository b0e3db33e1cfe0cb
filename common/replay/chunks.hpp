#pragma once

#include "common/content/pack.hpp"
#include "common/core/bytes.hpp"
#include "common/sim/view.hpp"

#include <map>
#include <optional>
#include <span>

namespace wd {

// The bytes of a `.wdreplay`: a magic number and a version, then chunks. The first is a `MatchInfo`, and another
// follows each edit of the level. The rest hold views. Nothing here follows the network's encoding, which may change
// freely.

inline constexpr std::string_view replay_ending = ".wdreplay";
inline constexpr FileHeader replay_header{"replay", "WDREPLAY\r\n", 2, 1};

/// The keys that each type of record stores, in their order, by the record's name.
using Schema = std::map<std::string, Names, std::less<>>;

/// That of the replays which this program writes.
Schema replay_schema();

/// What the views after it are of.
struct MatchInfo {
    std::string pack;
    Names players; ///< By seat. A bot's is empty.
    Schema schema = replay_schema();
};

WD_ENUM(ChunkKind, info, views)

struct Chunk {
    ChunkKind kind;
    Tick first_tick;
    std::string_view packed;
};

std::string encode_chunk(const MatchInfo& info);
/// Each team's first view lists every obstacle that it knows to have fallen, so a chunk plays without those before.
std::string encode_chunk(std::span<const View> views);

// These throw an Error for what is not a replay's.

/// Takes it off the front of `bytes`. Nothing if it is cut short or its checksum does not match.
std::optional<Chunk> take_chunk(std::string_view& bytes);
MatchInfo decode_match_info(const Chunk& chunk, int version);
std::vector<View> decode_views(const Chunk& chunk, const Schema& schema, const Content& content);

} // namespace wd
