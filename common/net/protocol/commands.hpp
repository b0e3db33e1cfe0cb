#pragma once

#include "common/sim/input.hpp"

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wd {

/// One tick's input, quantised for the network. Only a cast has the exact aim, so moving the mouse costs little.
struct Command {
    std::int8_t move_x = 0;
    std::int8_t move_y = 0;
    std::uint8_t facing = 0;
    bool shield = false;
    SpellIndex cast = no_spell;
    std::int32_t aim_x = 0;
    std::int32_t aim_y = 0;
    std::int32_t zoom = 0;

    bool operator==(const Command&) const = default;
};

// `at` is the wizard's position.
Command command_for(const Input& input, Vec2 at);
Input input_for(const Command& command, Vec2 at);

inline constexpr std::size_t max_commands_per_packet = 64;
/// A slower frame loses time. The client and a server in the same frame loop must lose the same, or one would run
/// ahead.
inline constexpr float max_ticks_per_frame = 15;

/// What a client sends 30 times a second. Commands are numbered from 1, wrap, and repeat until acknowledged.
struct CommandPacket {
    std::optional<std::uint16_t> snapshot; ///< Acknowledges a snapshot, by its number's low bits.
    std::uint16_t last = 0;                ///< The number of the last command.
    std::vector<Command> commands;

    bool operator==(const CommandPacket&) const = default;
};

std::string encode_commands(const CommandPacket& packet);
/// Throws an Error for anything that a client should not have sent.
CommandPacket decode_commands(std::string_view bytes);

/// The server's input buffer for one player. A tick plays one command, however fast they come.
class CommandQueue {
public:
    void add(const CommandPacket& packet);
    /// If the buffer is empty the wizard stands still: repeating a command would take it off the predicted path.
    Command next();

    std::uint16_t played() const { return static_cast<std::uint16_t>(received_ - waiting_.size()); }
    std::uint16_t received() const { return received_; }

private:
    std::deque<Command> waiting_;
    std::uint16_t received_ = 0;
    std::uint8_t facing_ = 0;
};

} // namespace wd
