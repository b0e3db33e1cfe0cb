#include "common/replay/chunks.hpp"

#include "common/core/bytes.hpp"
#include "common/wire/bit_archive.hpp"
#include "common/wire/view_check.hpp"

namespace cereal {
template <class Archive> void serialize(Archive& archive, wd::Vec2& v) { archive(v.x, v.y); }
} // namespace cereal

namespace wd {

// What is drawn, and no more. A change to these lists is a new version of the format.

template <class Archive> void serialize(Archive& archive, UnitId& id) { archive(id.kind, id.generation, id.index); }

template <class Archive> void serialize(Archive& archive, Unit& unit) {
    archive(unit.id, unit.team, unit.alive, unit.half, unit.health, unit.at);
}

template <class Archive> void serialize(Archive& archive, Mover& mover) {
    Slow& strongest = mover.slows.active.front();
    archive(static_cast<Unit&>(mover), mover.velocity, mover.facing, strongest.share, strongest.until);
}

template <class Archive> void serialize(Archive& archive, WizardBody& body) {
    archive(static_cast<Mover&>(body), body.died_at, body.warded_until);
}

template <class Archive> void serialize(Archive& archive, Wizard& wizard) {
    archive(static_cast<WizardBody&>(wizard), wizard.mana, wizard.zoom, wizard.respawn_at);
}

template <class Archive> void serialize(Archive& archive, MinionBody& body) {
    archive(static_cast<Mover&>(body), body.max_health, body.kind, body.activity, body.type);
}

template <class Archive> void serialize(Archive& archive, Building& building) {
    archive(static_cast<Unit&>(building), building.target, building.aggro);
}

template <class Archive> void serialize(Archive& archive, SpellInstance& casting) {
    archive(casting.at, casting.radius, casting.direction, casting.cast_at, casting.serial, casting.owner, casting.team,
            casting.rules_team, casting.spell, casting.damage);
}

template <class Archive> void serialize(Archive& archive, Ball& ball) {
    archive(static_cast<SpellInstance&>(ball), ball.travel_left, ball.stop);
}

template <class Archive> void serialize(Archive& archive, Area& area) {
    archive(static_cast<SpellInstance&>(area), area.strikes_at, area.ends_at);
}

template <class Archive> void serialize(Archive& archive, Shot& shot) {
    archive(shot.at, shot.velocity, shot.source, shot.team);
}

template <class Archive> void serialize(Archive& archive, GrownTree& tree) {
    archive(tree.box.low, tree.box.high, tree.grew_at, tree.withers_at, tree.team);
}

template <class Archive> void serialize(Archive& archive, Event& event) {
    archive(event.kind, event.at, event.unit, event.source, event.team, event.spell, event.damage_type, event.amount);
}

template <class Archive> void serialize(Archive& archive, Match& match) {
    archive(match.phase, match.winner, match.round, match.started_at, match.ended_at);
    for (int& wins : match.wins.values) archive(wins);
}

template <class Archive> void serialize(Archive& archive, View& view) {
    archive(view.team, view.tick, view.match, view.allies, view.enemies, view.minions, view.buildings, view.balls,
            view.areas, view.shots, view.grown, view.fallen, view.events);
}

template <class Archive> void serialize(Archive& archive, MatchInfo& info) { archive(info.pack, info.players); }

namespace {

/// The kind and the first tick.
constexpr std::size_t label_size = 5;

/// A chunk is a size, a checksum, and that many bytes: its label and one zstd frame.
std::string frame(ChunkKind kind, Tick first_tick, std::string_view plain) {
    const std::string body = to_wire(kind, first_tick) + compress(plain);
    return to_wire(static_cast<std::uint32_t>(body.size())) + hash_bytes(body) + body;
}

} // namespace

std::string encode_chunk(const MatchInfo& info) { return frame(ChunkKind::info, 0, to_wire(info)); }

std::string encode_chunk(std::span<const View> views) {
    WireOutput archive;
    archive(static_cast<std::uint32_t>(views.size()));
    for (const View& view : views) archive(view);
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
    if (kind > ChunkKind::views) fail("a chunk is of an unknown kind");
    return Chunk{kind, from_wire<Tick>(body.substr(1, 4)), body.substr(label_size)};
}

MatchInfo decode_match_info(const Chunk& chunk) {
    const std::string plain = decompress(chunk.packed, max_file_bytes);
    WireInput archive(plain);
    MatchInfo info;
    archive(info.pack);
    const std::uint64_t players = archive.take_bits(32);
    if (players > max_wizards) fail("more than the limit of {} players", max_wizards);
    info.players.resize(players);
    for (std::string& name : info.players) archive(name);
    archive.expect_end();
    return info;
}

std::vector<View> decode_views(const Chunk& chunk, const Content& content) {
    auto views = from_wire<std::vector<View>>(decompress(chunk.packed, max_file_bytes / 4));
    const auto is_sound = [&](const View& view) { return fits(view, content) && !view.allies.empty(); };
    if (views.empty() || views.front().tick != chunk.first_tick || !std::ranges::is_sorted(views, {}, &View::tick) ||
        !std::ranges::all_of(views, is_sound))
        fail("a chunk does not fit the level");
    return views;
}

} // namespace wd
