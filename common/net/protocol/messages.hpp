#pragma once

#include "common/bots/traits.hpp"
#include "common/content/team.hpp"
#include "common/core/error.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace wd {

// The messages of the reliable channel. The unreliable one carries only snapshots and commands.

/// Both ends must have the same. `Challenge` and `Refusal` never change, so that a mismatch can be reported.
inline constexpr std::uint32_t protocol_version = 4;

inline constexpr std::size_t max_name_bytes = 32;
inline constexpr std::size_t max_chat_bytes = 200;
inline constexpr std::size_t room_code_size = 6;
inline constexpr std::size_t token_size = 16;
inline constexpr std::size_t max_rooms = 512;
inline constexpr std::size_t max_spectators = 16;
inline constexpr std::size_t max_upload_bytes = std::size_t{128} << 10U;
inline constexpr std::size_t upload_part_bytes = 1024;
/// A player who is silent for longer is disconnected. A bot then plays the seat for as long as it is held.
inline constexpr int client_timeout_seconds = 8;
inline constexpr int seat_hold_seconds = 60;
/// Spectators see the match this much later, so that they cannot scout for a player.
inline constexpr int spectator_delay_seconds = 15;
/// The seat of a spectator.
inline constexpr std::uint8_t no_seat = 255;

// The handshake. Everything after the `KeyShare` is encrypted.

/// The server's first message.
struct Challenge {
    std::uint32_t protocol = protocol_version;
    std::string keys; ///< The server's static public key, then its ephemeral one.
};

/// Why the server is closing the connection.
struct Refusal {
    std::string reason;
};

/// The client's ephemeral public key.
struct KeyShare {
    std::string key;
};

enum class Intent : std::uint8_t {
    play,     ///< In the room with `Hello::code`, or in any if that is empty.
    spectate, ///< Likewise.
    create,   ///< A private room.
    list,     ///< Only asks for a `RoomList`.
    rejoin,   ///< Takes back the seat of `Hello::token`, or is refused.
};

enum class Readiness : std::uint8_t {
    not_yet,
    once,
    always, ///< For every rematch too.
};

/// The client's first encrypted message.
struct Hello {
    std::string name;
    std::string proof; ///< See `prove_password`.
    Intent intent = Intent::play;
    Readiness readiness = Readiness::always;
    std::string code;
    std::string token;             ///< While its seat is held, it overrides `intent` and needs no password.
    std::uint32_t upload_size = 0; ///< Of the pack for a new room, which follows in parts.
};

struct UploadPart {
    std::string bytes;
};

struct RoomSummary {
    std::string code;
    std::string level;
    std::uint8_t players = 0;
    std::uint8_t seats = 0;
    bool in_lobby = false;
};

/// The public rooms.
struct RoomList {
    std::vector<RoomSummary> rooms;
};

/// The client has a place in a room.
struct Admission {
    std::string token; ///< For `Hello::token`, to rejoin after a disconnect.
    std::string code;  ///< Of the room.
};

// In a room.

/// Starts an epoch: a run of snapshots with one level, match and seat. The next offer waits for the `LevelAnswer`.
struct LevelOffer {
    std::uint8_t epoch = 0;
    std::uint16_t match = 0; ///< Counts the room's matches. A new level in the same match is a live edit.
    std::uint8_t seat = no_seat;
    std::string hash;
    std::string pack; ///< Empty if the client may have it cached.
};

struct LevelAnswer {
    bool has_it = true;
};

enum class Occupant : std::uint8_t { bot, player, away };

struct SeatState {
    Occupant occupant = Occupant::bot;
    bool ready = false;
    std::string name;
};

struct Roster {
    std::string code;
    bool is_private = false;
    bool in_lobby = true;
    bool against_bots = false; ///< A match can start with nobody on one team.
    BotKind bots;
    std::uint8_t leader = no_seat; ///< Who chooses the bots.
    std::uint8_t spectators = 0;
    std::vector<SeatState> seats; ///< Team 1's, then team 2's.
};

struct SetReady {
    bool ready = true;
};

struct TakeSeat {
    std::uint8_t seat = 0;
};

struct SetBots {
    bool against_bots = false;
    BotKind bots;
};

/// The server fills in the name and the team.
struct Chat {
    std::string text;
    std::string name;
    Team team = Team::neutral;
};

/// Gives up the seat at once.
struct Goodbye {};

enum class NoticeKind : std::uint8_t {
    joined,
    left,
    cut_off,
    back,
    new_seat, ///< Made by the client itself, when it reconnects and its old seat is gone.
};

/// A player has joined, left or reconnected.
struct Notice {
    NoticeKind kind = NoticeKind::joined;
    std::string name;
    Team team = Team::neutral;
};

using Message = std::variant<Challenge, Refusal, KeyShare, Hello, UploadPart, RoomList, Admission, LevelOffer,
                             LevelAnswer, Roster, SetReady, TakeSeat, SetBots, Chat, Goodbye, Notice>;

std::string encode(const Message& message);
/// Throws an Error if a field is out of its range. Names and other text come out safe to show and to log.
Message decode_message(std::string_view packet);

/// Calls `handle` with the message's struct, or throws an Error if it has no overload for that.
template <class Handle> void dispatch(const Message& message, const Handle& handle) {
    std::visit(
        [&](const auto& content) {
            if constexpr (requires { handle(content); })
                handle(content);
            else
                fail("a message is out of place");
        },
        message);
}

/// The player's name for each seat, or an empty one for a bot.
std::vector<std::string> owners_in(const Roster& roster);
/// The same for display, with a mark where a bot plays a disconnected player's seat.
std::vector<std::string> names_in(const Roster& roster);

/// A server's reply to a LAN discovery query. It is sent in the clear, outside any connection.
struct Advert {
    std::string name;
    std::string level;
    std::uint16_t players = 0;
    bool needs_password = false;
};

std::string encode_advert(const Advert& advert);
/// Throws an Error if it is not one. Its text comes out safe to show.
Advert decode_advert(std::string_view datagram);

} // namespace wd
