#include "common/net/messages.hpp"

#include "common/net/view_check.hpp"
#include "common/net/wire.hpp"

#include <sodium.h>

namespace cereal {
template <class Archive> void serialize(Archive& archive, wd::Vec2& v) { archive(v.x, v.y); }
} // namespace cereal

namespace wd {

template <class Archive> void serialize(Archive& archive, UnitId& id) { archive(id.kind, id.generation, id.index); }

template <class Archive> void serialize(Archive& archive, Input& input) {
    archive(input.move_x, input.move_y, input.aim_x, input.aim_y, input.zoom, input.cast, input.shield);
}

template <class Archive> void serialize(Archive& archive, Unit& unit) {
    archive(unit.at, unit.half, unit.health, unit.id, unit.team, unit.alive, unit.last_harm);
}

template <class Archive> void serialize(Archive& archive, Walker& walker) {
    archive(static_cast<Unit&>(walker), walker.velocity, walker.facing, walker.slow, walker.slowed_until);
}

template <class Archive> void serialize(Archive& archive, WizardBody& body) {
    archive(static_cast<Walker&>(body), body.died_at, body.warded_until);
}

template <class Archive> void serialize(Archive& archive, Wizard& wizard) {
    archive(static_cast<WizardBody&>(wizard), wizard.mana, wizard.zoom, wizard.zoom_goal, wizard.push,
            wizard.pushed_until, wizard.shield_age, wizard.respawn_at, wizard.lives);
    // Only the spells that it has ever cast.
    std::uint64_t used = 0;
    for (std::size_t spell = 0; spell < wizard.ready_at.size(); ++spell)
        if (wizard.ready_at[spell] != 0) used |= std::uint64_t{1} << spell;
    archive(used);
    for (; used != 0; used &= used - 1) archive(wizard.ready_at[std::countr_zero(used)]);
}

template <class Archive> void serialize(Archive& archive, MinionBody& body) {
    archive(static_cast<Walker&>(body), body.max_health, body.breed, body.activity, body.type);
}

template <class Archive> void serialize(Archive& archive, Building& building) {
    archive(static_cast<Unit&>(building), building.target, building.aggro, building.ready_at, building.streak);
}

template <class Archive> void serialize(Archive& archive, Casting& casting) {
    archive(casting.at, casting.direction, casting.radius, casting.damage, casting.cast_at, casting.serial,
            casting.owner, casting.team, casting.school, casting.spell);
}

template <class Archive> void serialize(Archive& archive, Ball& ball) {
    archive(static_cast<Casting&>(ball), ball.travel_left, ball.stop);
}

template <class Archive> void serialize(Archive& archive, Area& area) {
    archive(static_cast<Casting&>(area), area.strikes_at, area.ends_at);
}

template <class Archive> void serialize(Archive& archive, Shot& shot) {
    archive(shot.at, shot.velocity, shot.step, shot.damage, shot.target, shot.source, shot.team);
}

template <class Archive> void serialize(Archive& archive, GrownTree& tree) {
    archive(tree.box.low, tree.box.high, tree.grew_at, tree.withers_at, tree.team);
}

template <class Archive> void serialize(Archive& archive, Event& event) {
    archive(event.kind, event.at, event.unit, event.source, event.team, event.spell, event.harm, event.amount);
}

template <class Archive> void serialize(Archive& archive, Match& match) {
    archive(match.phase, match.winner, match.round, match.started_at, match.ended_at, match.waves, match.next_wave_at);
    for (int& wins : match.wins.values) archive(wins);
}

template <class Archive> void serialize(Archive& archive, Snapshot& snapshot) {
    View& view = snapshot.view;
    archive(snapshot.last_input, snapshot.match, view.team, view.tick, view.match, view.allies, view.enemies,
            view.minions, view.buildings, view.balls, view.areas, view.shots, view.grown, view.fallen, view.events);
}

template <class Archive> void serialize(Archive& archive, Challenge& m) { archive(m.protocol, m.nonce); }
template <class Archive> void serialize(Archive& archive, Refusal& m) { archive(m.reason); }
template <class Archive> void serialize(Archive& archive, Hello& m) { archive(m.name, m.proof); }
template <class Archive> void serialize(Archive& archive, Welcome& m) { archive(m.pack, m.seat); }
template <class Archive> void serialize(Archive& archive, Roster& m) { archive(m.names, m.waiting); }
template <class Archive> void serialize(Archive& archive, Inputs& m) { archive(m.first, m.inputs); }
template <class Archive> void serialize(Archive& archive, SnapshotPart& m) {
    archive(m.frame, m.index, m.count, m.bytes);
}

namespace {

template <class T> T read_to_end(WireInput& archive) {
    T value;
    archive(value);
    if (archive.left() != 0) fail("a message has bytes past its end");
    return value;
}

template <std::size_t index = 0> Message read_alternative(WireInput& archive, std::size_t kind) {
    if constexpr (index == std::variant_size_v<Message>)
        fail("a message is of an unknown kind");
    else if (kind == index)
        return read_to_end<std::variant_alternative_t<index, Message>>(archive);
    else
        return read_alternative<index + 1>(archive, kind);
}

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

} // namespace

std::string encode(const Message& message) {
    WireOutput archive;
    archive(static_cast<std::uint8_t>(message.index()));
    std::visit([&](const auto& content) { archive(content); }, message);
    return std::move(archive.bytes);
}

std::string encode(const Snapshot& snapshot) {
    WireOutput archive;
    archive(snapshot);
    return std::move(archive.bytes);
}

Message decode_message(std::string_view packet) {
    WireInput archive(packet);
    std::uint8_t kind = 0;
    archive(kind);
    return read_alternative(archive, kind);
}

Snapshot decode_snapshot(std::string_view bytes, const Content& content) {
    WireInput archive(bytes);
    auto snapshot = read_to_end<Snapshot>(archive);
    if (!fits(snapshot.view, content)) fail("a snapshot does not fit the level");
    return snapshot;
}

std::string make_nonce() {
    if (sodium_init() < 0) fail("libsodium cannot start");
    std::string nonce(crypto_generichash_KEYBYTES, '\0');
    randombytes_buf(nonce.data(), nonce.size());
    return nonce;
}

std::string prove_password(std::string_view password, std::string_view nonce) {
    if (sodium_init() < 0) fail("libsodium cannot start");
    if (nonce.size() != crypto_generichash_KEYBYTES) fail("the server's challenge is damaged");
    std::array<unsigned char, crypto_generichash_BYTES> proof{};
    crypto_generichash(proof.data(), proof.size(), bytes_of(password), password.size(), bytes_of(nonce), nonce.size());
    return {proof.begin(), proof.end()};
}

} // namespace wd
