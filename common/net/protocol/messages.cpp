#include "common/net/protocol/messages.hpp"

#include "common/core/bytes.hpp"
#include "common/core/text.hpp"
#include "common/wire/bit_archive.hpp"

namespace wd {
namespace {

void require(bool in_range) {
    if (!in_range) fail("a message holds a value that is out of range");
}

/// Both ends cut the text to that length and escape its control characters, which may grow it fourfold.
template <class Archive> void untrusted_text(Archive& archive, std::string& text, std::size_t max_bytes) {
    if constexpr (Archive::is_loading::value) {
        archive(text);
        require(text.size() <= 4 * max_bytes + 3);
        text = printable(text, max_bytes);
    } else {
        archive(printable(text, max_bytes));
    }
}

template <class Archive, class T> void bounded_value(Archive& archive, T& value, T limit) {
    archive(value);
    require(value <= limit);
}

template <class Archive, class T> void bounded_list(Archive& archive, T& items, std::size_t limit) {
    archive(items);
    require(items.size() <= limit);
}

template <class Archive> void seat_or_none(Archive& archive, std::uint8_t& seat) {
    archive(seat);
    require(seat < max_wizards || seat == no_seat);
}

constexpr std::size_t max_key_bytes = 64;
constexpr std::string_view advert_magic = "wizard-duel!";

} // namespace

template <class Archive> void serialize(Archive& archive, BotKind& kind) {
    bounded_value(archive, kind.skill, Skill::hard);
    bounded_value(archive, kind.style, Style::cautious);
}

template <class Archive> void serialize(Archive& archive, Challenge& message) {
    archive(message.protocol, message.keys);
}
template <class Archive> void serialize(Archive& archive, Refusal& message) {
    untrusted_text(archive, message.reason, 400);
}
template <class Archive> void serialize(Archive& archive, KeyShare& message) {
    bounded_list(archive, message.key, max_key_bytes);
}

template <class Archive> void serialize(Archive& archive, Hello& message) {
    untrusted_text(archive, message.name, max_name_bytes);
    bounded_list(archive, message.proof, max_key_bytes);
    bounded_value(archive, message.intent, Intent::rejoin);
    bounded_value(archive, message.readiness, Readiness::always);
    untrusted_text(archive, message.code, 2 * room_code_size);
    bounded_list(archive, message.token, token_size);
    bounded_value(archive, message.upload_size, static_cast<std::uint32_t>(max_upload_bytes));
}

template <class Archive> void serialize(Archive& archive, UploadPart& message) {
    bounded_list(archive, message.bytes, upload_part_bytes);
}

template <class Archive> void serialize(Archive& archive, RoomSummary& room) {
    untrusted_text(archive, room.code, room_code_size);
    untrusted_text(archive, room.level, max_name_bytes);
    bounded_value(archive, room.players, std::uint8_t{max_wizards});
    bounded_value(archive, room.seats, std::uint8_t{max_wizards});
    archive(room.in_lobby);
}

template <class Archive> void serialize(Archive& archive, RoomList& message) {
    bounded_list(archive, message.rooms, max_rooms);
}
template <class Archive> void serialize(Archive& archive, Admission& message) {
    bounded_list(archive, message.token, token_size);
    untrusted_text(archive, message.code, room_code_size);
}

template <class Archive> void serialize(Archive& archive, LevelOffer& message) {
    archive(message.epoch, message.match);
    seat_or_none(archive, message.seat);
    archive(message.hash, message.pack);
    require(message.hash.size() == checksum_size);
}

template <class Archive> void serialize(Archive& archive, LevelAnswer& message) { archive(message.has_it); }

template <class Archive> void serialize(Archive& archive, SeatState& seat) {
    bounded_value(archive, seat.occupant, Occupant::away);
    archive(seat.ready);
    untrusted_text(archive, seat.name, max_name_bytes);
}

template <class Archive> void serialize(Archive& archive, Roster& message) {
    untrusted_text(archive, message.code, room_code_size);
    archive(message.is_private, message.in_lobby, message.against_bots, message.bots);
    seat_or_none(archive, message.leader);
    bounded_value(archive, message.spectators, std::uint8_t{max_spectators + max_wizards});
    bounded_list(archive, message.seats, max_wizards);
}

template <class Archive> void serialize(Archive& archive, SetReady& message) { archive(message.ready); }
template <class Archive> void serialize(Archive& archive, TakeSeat& message) {
    bounded_value(archive, message.seat, std::uint8_t{max_wizards - 1});
}
template <class Archive> void serialize(Archive& archive, SetBots& message) {
    archive(message.against_bots, message.bots);
}

template <class Archive> void serialize(Archive& archive, Chat& message) {
    untrusted_text(archive, message.text, max_chat_bytes);
    untrusted_text(archive, message.name, max_name_bytes);
    bounded_value(archive, message.team, Team::two);
}

template <class Archive> void serialize(Archive& /*archive*/, Goodbye& /*message*/) {}

template <class Archive> void serialize(Archive& archive, Notice& message) {
    bounded_value(archive, message.kind, NoticeKind::back);
    untrusted_text(archive, message.name, max_name_bytes);
    bounded_value(archive, message.team, Team::two);
}

template <class Archive> void serialize(Archive& archive, Advert& advert) {
    untrusted_text(archive, advert.name, max_name_bytes);
    untrusted_text(archive, advert.level, max_name_bytes);
    archive(advert.players, advert.needs_password);
}

namespace {

template <std::size_t index = 0> Message read_alternative(std::size_t kind, std::string_view bytes) {
    if constexpr (index == std::variant_size_v<Message>)
        fail("a message is of an unknown kind");
    else if (kind == index)
        return from_wire<std::variant_alternative_t<index, Message>>(bytes);
    else
        return read_alternative<index + 1>(kind, bytes);
}

} // namespace

std::string encode(const Message& message) {
    return std::visit([&](const auto& content) { return to_wire(static_cast<std::uint8_t>(message.index()), content); },
                      message);
}

Message decode_message(std::string_view packet) {
    const auto kind = from_wire<std::uint8_t>(packet.substr(0, 1));
    return read_alternative(kind, packet.substr(1));
}

std::vector<std::string> owners_in(const Roster& roster) {
    std::vector<std::string> names;
    names.reserve(roster.seats.size());
    for (const SeatState& seat : roster.seats) names.push_back(seat.name);
    return names;
}

std::vector<std::string> names_in(const Roster& roster) {
    std::vector<std::string> names = owners_in(roster);
    for (std::size_t seat = 0; seat < names.size(); ++seat)
        if (roster.seats[seat].occupant == Occupant::away) names[seat] = "Bot for " + names[seat];
    return names;
}

std::string encode_advert(const Advert& advert) { return std::string(advert_magic) + to_wire(advert); }

Advert decode_advert(std::string_view datagram) {
    if (!datagram.starts_with(advert_magic)) fail("not an advert");
    return from_wire<Advert>(datagram.substr(advert_magic.size()));
}

} // namespace wd
