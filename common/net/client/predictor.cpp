#include "common/net/client/predictor.hpp"

#include <utility>

namespace wd {
namespace {

constexpr std::size_t backlog_samples = 90;
constexpr int target_backlog = 1;

} // namespace

void Predictor::reconcile(const Snapshot& snapshot, const FogMemory& fog_memory, const Content& content,
                          std::size_t seat) {
    seat_ = seat;
    running_ = snapshot.running;
    received_ = snapshot.received;
    while (unplayed_.size() > static_cast<std::uint16_t>(last_ - snapshot.played)) unplayed_.pop_front();
    if (backlogs_.size() == backlog_samples) backlogs_.pop_front();
    backlogs_.push_back(static_cast<std::uint16_t>(snapshot.received - snapshot.played));

    world_ = world_from(snapshot.view, fog_memory, content);
    for (const Command& command : unplayed_) step_with(command, content);
}

void Predictor::play(const Input& input, const Content& content) {
    ++last_;
    step_with(unplayed_.emplace_back(command_for(input, self().at)), content);
}

void Predictor::step_with(const Command& command, const Content& content) {
    world_.events.clear();
    if (!running_) return;
    std::array<Input, max_wizards> inputs;
    inputs[seat_] = input_for(command, self().at);
    // A mispredicted death would freeze a player who is really alive.
    Wizard& wizard = world_.wizards[seat_];
    const float health = std::exchange(wizard.health, endless);
    step(world_, content, inputs);
    wizard.health = health;
}

void Predictor::reset_commands() {
    unplayed_.clear();
    backlogs_.clear();
    last_ = received_ = 0;
}

CommandPacket Predictor::packet() const {
    const std::size_t count = std::min(
        {unplayed_.size(), max_commands_per_packet, std::size_t{static_cast<std::uint16_t>(last_ - received_)}});
    return {.last = last_, .commands = {unplayed_.end() - static_cast<std::ptrdiff_t>(count), unplayed_.end()}};
}

float Predictor::clock_rate() const {
    if (backlogs_.empty()) return 1;
    // The emptiest recent moment decides, so a link with jitter gets a longer buffer.
    const int spare = std::ranges::min(backlogs_) - target_backlog;
    return spare < 0 ? 1.01F : 1 - std::min(0.005F * static_cast<float>(spare), 0.1F);
}

} // namespace wd
