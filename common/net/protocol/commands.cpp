#include "common/net/protocol/commands.hpp"

#include "common/content/field.hpp"
#include "common/wire/compass.hpp"
#include "common/wire/delta_coder.hpp"

namespace wd {
namespace {

constexpr int full_stick = 127;
constexpr int stick_step = static_cast<int>(Input::full_move) / full_stick;
constexpr std::int32_t max_aim = 100'000'000;
constexpr auto max_command_zoom = static_cast<std::int32_t>(range::zoom.most * 1000);

constexpr std::size_t max_backlog = 24;
constexpr std::size_t trimmed_backlog = 8;

std::int32_t code_aim(DeltaCoder& coder, std::int32_t wanted) {
    const std::int64_t aim = coder.number(wanted, 18);
    if (std::abs(aim) > max_aim) fail("a command aims too far");
    return static_cast<std::int32_t>(aim);
}

/// Delta coding, for writing and reading alike. `command` comes in as the previous one.
void code(DeltaCoder& coder, Command& command, const Command& wanted) {
    command = {command.move_x, command.move_y, command.facing, command.shield};
    coder.group([&] {
        if (coder.changed(command.move_x != wanted.move_x || command.move_y != wanted.move_y)) {
            command.move_x = coder.bits(wanted.move_x, 8);
            command.move_y = coder.bits(wanted.move_y, 8);
        }
        coder.choose(command.facing, wanted.facing, Facings::size);
        coder.group([&] {
            if (coder.changed(command.shield != wanted.shield)) command.shield = !command.shield;
            if (coder.changed(wanted.zoom != 0)) command.zoom = coder.choice(wanted.zoom, max_command_zoom + 1);
            if (!coder.changed(wanted.cast != no_spell)) return;
            command.cast = coder.choice(wanted.cast, max_table_rows);
            command.aim_x = code_aim(coder, wanted.aim_x);
            command.aim_y = code_aim(coder, wanted.aim_y);
        });
    });
}

CommandPacket code(DeltaCoder& coder, const CommandPacket& wanted) {
    CommandPacket packet;
    if (coder.flag(wanted.snapshot.has_value())) packet.snapshot = coder.bits(wanted.snapshot.value_or(0), 16);
    packet.last = coder.bits(wanted.last, 16);
    packet.commands.resize(coder.count(std::ssize(wanted.commands), 2, max_commands_per_packet));
    Command command;
    for (std::size_t index = 0; index < packet.commands.size(); ++index) {
        code(coder, command, index < wanted.commands.size() ? wanted.commands[index] : Command{});
        packet.commands[index] = command;
    }
    return packet;
}

} // namespace

Command command_for(const Input& input, Vec2 at) {
    const auto stick = [](float share) { return static_cast<std::int8_t>(std::lround(share * full_stick)); };
    Command command{.move_x = stick(input.move().x),
                    .move_y = stick(input.move().y),
                    .facing = static_cast<std::uint8_t>(Facings::index_of(input.aim() - at)),
                    .shield = input.shield,
                    .zoom = bounded(input.zoom, 0, max_command_zoom)};
    if (input.cast >= max_table_rows) return command;
    command.cast = input.cast;
    command.aim_x = bounded(input.aim_x, -max_aim, max_aim);
    command.aim_y = bounded(input.aim_y, -max_aim, max_aim);
    return command;
}

Input input_for(const Command& command, Vec2 at) {
    Input input{static_cast<std::int16_t>(command.move_x * stick_step),
                static_cast<std::int16_t>(command.move_y * stick_step),
                command.aim_x,
                command.aim_y,
                command.zoom,
                command.cast,
                command.shield};
    if (command.cast == no_spell) input.set_aim(at + Facings::direction_of(command.facing) * 1000.F);
    return input;
}

std::string encode_commands(const CommandPacket& packet) {
    WireOutput archive;
    DeltaCoder coder(archive);
    code(coder, packet);
    return archive.take();
}

CommandPacket decode_commands(std::string_view bytes) {
    WireInput archive(bytes);
    DeltaCoder coder(archive);
    CommandPacket packet = code(coder, CommandPacket{});
    archive.expect_end();
    return packet;
}

void CommandQueue::add(const CommandPacket& packet) {
    const auto ahead = static_cast<std::int16_t>(packet.last - received_);
    if (ahead <= 0) return;
    received_ = packet.last;
    waiting_.insert(waiting_.end(),
                    packet.commands.end() - std::min<std::ptrdiff_t>(ahead, std::ssize(packet.commands)),
                    packet.commands.end());
    if (waiting_.size() <= max_backlog) return;
    // A backlog is permanent input lag. Trimming it loses moves, which the client corrects, but keeps the last cast and
    // zoom.
    while (waiting_.size() > trimmed_backlog) {
        const Command dropped = waiting_.front();
        waiting_.pop_front();
        Command& next = waiting_.front();
        if (next.zoom == 0) next.zoom = dropped.zoom;
        if (next.cast == no_spell)
            std::tie(next.cast, next.aim_x, next.aim_y) = std::tie(dropped.cast, dropped.aim_x, dropped.aim_y);
    }
}

Command CommandQueue::next() {
    if (waiting_.empty()) return {.facing = facing_};
    const Command command = waiting_.front();
    waiting_.pop_front();
    facing_ = command.facing;
    return command;
}

} // namespace wd
