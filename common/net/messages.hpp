#pragma once

#include "common/sim/view.hpp"

#include <variant>

namespace wd {

/// Both ends must have the same. `Challenge` and `Refusal` never change, so that a mismatch can be told.
inline constexpr std::uint32_t protocol_version = 1;

inline constexpr std::size_t max_name_bytes = 32;
inline constexpr std::size_t max_inputs_per_packet = 32;

/// The server's first word.
struct Challenge {
    std::uint32_t protocol = protocol_version;
    std::string nonce;
};

struct Refusal {
    std::string reason;
};

struct Hello {
    std::string name;
    std::string proof; ///< See `prove_password`.
};

struct Welcome {
    std::string pack;
    std::uint8_t seat = 0;
};

/// Who has each seat. A bot's name is empty.
struct Roster {
    std::vector<std::string> names;
    bool waiting = false; ///< The match starts when the other team has a player.
};

/// A player's inputs are numbered from 1, and repeat until a snapshot acknowledges them.
struct Inputs {
    std::uint32_t first = 1;
    std::vector<Input> inputs;
};

/// One datagram's worth of an encoded `Snapshot`.
struct SnapshotPart {
    std::uint32_t frame = 0; ///< The room's count of ticks, which unlike a world's never starts again.
    std::uint16_t index = 0;
    std::uint16_t count = 1;
    std::string bytes;
};

using Message = std::variant<Challenge, Refusal, Hello, Welcome, Roster, Inputs, SnapshotPart>;

struct Snapshot {
    std::uint32_t last_input = 0; ///< The last of the player's inputs that is in the view.
    std::uint16_t match = 0;      ///< Counts the room's matches.
    View view;                    ///< Its events are all those since the snapshot before.
};

std::string encode(const Message& message);
std::string encode(const Snapshot& snapshot);

/// These throw an Error for anything that the other end should not have sent.
Message decode_message(std::string_view packet);
Snapshot decode_snapshot(std::string_view bytes, const Content& content);

std::string make_nonce();

/// A keyed hash, so that the password itself never travels and a recorded answer is of no use.
std::string prove_password(std::string_view password, std::string_view nonce);

} // namespace wd
