#pragma once

#include "common/sim/view.hpp"

#include <deque>
#include <optional>

namespace wd {

/// A room sends one every so many ticks.
inline constexpr Tick snapshot_interval = 2;
/// A snapshot is coded against one that its receiver has acknowledged, if that is at most this many before it.
inline constexpr std::uint32_t snapshot_memory = 64;
/// An event is repeated until it is acknowledged, or for this many snapshots.
inline constexpr std::uint32_t event_memory = 24;

// How far off what is not exact may be. The team's own wizards, areas and grown trees are exact.
inline constexpr float position_error = 0.5F;
inline constexpr float health_error = 0.5F;

struct Snapshot {
    std::uint32_t number = 0;   ///< From 1. Unlike a tick, it never starts again.
    std::uint32_t base = 0;     ///< The number of the one that it is coded against, or 0.
    std::uint8_t epoch = 0;     ///< That of the `LevelOffer` whose level it is of.
    bool running = false;       ///< The world is not waiting in the lobby.
    std::uint16_t played = 0;   ///< The last of the player's inputs that is in the view.
    std::uint16_t received = 0; ///< The last that has arrived.
    std::uint16_t last_serial = 0;
    /// Its events, and its fallen obstacles, are those that the team has seen since the base.
    View view;
    std::vector<std::uint8_t> event_ages; ///< In snapshots.

    bool operator==(const Snapshot&) const = default;
};

/// `wanted` must be normalised, and `base` may be null. `result` becomes what the receiver will decode.
std::string encode_snapshot(const Snapshot* base, const Snapshot& wanted, const Content& content, Snapshot& result);

/// Nothing if it is of another epoch, or its base is not in `history`. Throws an Error if it is not a sound snapshot.
std::optional<Snapshot> decode_snapshot(std::string_view bytes, const std::deque<Snapshot>& history, std::uint8_t epoch,
                                        const Content& content);

} // namespace wd
