#pragma once

#include "common/bots/traits.hpp"
#include "common/content/team.hpp"
#include "common/core/error.hpp"

#include <string>
#include <variant>
#include <vector>

namespace wd {

// What goes over the reliable channel. Snapshots and commands have the other to themselves.

/// Both ends must have the same. `Challenge` and `Refusal` never change, so that a mismatch can be told.
inline constexpr std::uint32_t protocol_version = 4;

inline constexpr std::size_t max_name_bytes = 32;
inline constexpr std::size_t max_chat_bytes = 200;
inline constexpr std::size_t room_code_size = 6;
inline constexpr std::size_t token_size = 16;
inline constexpr std::size_t max_rooms = 512;
inline constexpr std::size_t max_spectators = 16;
inline constexpr std::size_t max_upload_bytes = std::size_t{128} << 10U;
inline constexpr std::size_t upload_part_bytes = 1024;
/// A player who is silent for longer is cut off. A bot then stands in for as long as the seat is kept.
inline constexpr int seconds_of_silence_allowed = 8;
inline constexpr int seconds_a_seat_is_kept = 60;
/// A spectator's.
inline constexpr std::uint8_t no_seat = 255;

// The handshake. All that follows a `KeyShare` is sealed.

struct Challenge {
    std::uint32_t protocol = protocol_version;
    std::string keys; ///< The server's lasting public key, then its passing one.
};

/// The server's last word.
struct Refusal {
    std::string reason;
};

struct KeyShare {
    std::string key;
};

enum class Intent : std::uint8_t {
    play,     ///< In the room with that code, or else in any.
    spectate, ///< Likewise.
    create,   ///< A private room.
    list,
    rejoin, ///< The seat of the token, or none.
};

enum class Readiness : std::uint8_t {
    not_yet,
    once,
    always, ///< For every rematch too.
};

struct Hello {
    std::string name;
    std::string proof; ///< See `prove_password`.
    Intent intent = Intent::play;
    Readiness readiness = Readiness::always;
    std::string code;
    std::string token;             ///< If its seat is still kept, that is the answer, and no password is needed.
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

struct Admission {
    std::string token; ///< It regains the seat.
    std::string code;  ///< Of the room.
};

// In a room.

/// Which level the snapshots of an epoch are of. The next offer waits for the answer to this one.
struct LevelOffer {
    std::uint8_t epoch = 0;
    std::uint16_t match = 0; ///< Counts the room's matches, so an offer with the same is an edit.
    std::uint8_t seat = no_seat;
    std::string hash;
    std::string pack; ///< Empty where the client may have it.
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

/// The server fills in who speaks.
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
    new_seat, ///< The client's own: it called again, and its seat was gone.
};

/// What has happened to a player.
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

/// Calls `handle` with what the message holds, or throws an Error if it takes no such thing.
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

/// Whose the seats are. A bot's name is empty.
std::vector<std::string> owners_in(const Roster& roster);
/// The same as they are shown in a match, where a bot that stands in for a player is marked.
std::vector<std::string> names_in(const Roster& roster);

} // namespace wd
