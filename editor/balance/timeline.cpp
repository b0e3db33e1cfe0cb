#include "editor/balance/timeline.hpp"

#include "common/content/scenario.hpp"

namespace wd {
namespace {

constexpr Tick checkpoint_interval = 4 * ticks_per_second;

/// Long enough to see the loser fall, and short of the next round.
constexpr Tick aftermath = round_pause - ticks_per_second / 2;

/// However long the rules let a round run.
constexpr Tick longest = 60 * 60 * ticks_per_second;

Tick tick_of(const Fight& fight) { return fight.world().tick; }

} // namespace

Timeline::Timeline(const Fight& start) : playhead_(start), frontier_(start), checkpoints_{start} {
    track_.wizards = start.world().wizards.size();
    for (const Wizard& wizard : start.world().wizards) track_.teams[wizard.id.index] = wizard.team;
    record();
}

bool Timeline::is_complete() const {
    if (const Scenario* const scenario = frontier_.scenario()) return end() >= std::min(scenario->ticks, longest);
    return end() >= longest || (outcome().is_decided() && end() >= outcome().ended_at + aftermath);
}

void Timeline::record() {
    const World& world = frontier_.world();
    if (world.tick % FightTrack::interval == 0)
        for (const Wizard& wizard : world.wizards)
            track_.samples.push_back({wizard.at, wizard.health, static_cast<float>(wizard.mana), wizard.alive});
    for (const Event& event : world.events) {
        if (event.kind == EventKind::hit && event.unit.kind == UnitKind::wizard)
            marks_.push_back({world.tick, world.wizards[event.unit.index].team, false});
        if (event.kind == EventKind::death && event.unit.kind != UnitKind::minion)
            marks_.push_back({world.tick, event.team, true});
    }
}

void Timeline::step_frontier() {
    frontier_.advance();
    record();
    if (end() % checkpoint_interval == 0) checkpoints_.push_back(frontier_);
}

void Timeline::extend(std::chrono::microseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    while (!is_complete() && (end() % 32 != 0 || std::chrono::steady_clock::now() < deadline)) step_frontier();
}

void Timeline::seek(Tick tick) {
    while (end() < tick && !is_complete()) step_frontier();
    tick = bounded(tick, 0, end());
    if (tick == this->tick()) return;
    unedited_.reset();
    const Fight& nearest = *std::prev(std::ranges::upper_bound(checkpoints_, tick, {}, tick_of));
    if (tick < this->tick() || tick_of(nearest) > this->tick()) playhead_ = nearest;
    while (this->tick() < tick) playhead_.advance();
}

void Timeline::fork(const SharedContent& edited, bool continues_gesture) {
    const Tick at = tick();
    // Each frame of a drag starts from the same moment, so that passing through a value leaves no trace.
    if (!unedited_) unedited_ = playhead_;
    playhead_ = *unedited_;
    playhead_.swap_content(edited);
    if (at == 0) playhead_.restart();
    if (tick() != at || playhead_.world().wizards.size() != track_.wizards) {
        *this = Timeline(Fight(playhead_));
        return;
    }

    if (!continues_gesture) ghost_ = track_;
    frontier_ = playhead_;
    std::erase_if(checkpoints_, [&](const Fight& checkpoint) { return tick_of(checkpoint) >= at; });
    checkpoints_.push_back(playhead_);
    track_.samples.resize(static_cast<std::size_t>(at / FightTrack::interval + 1) * track_.wizards);
    std::erase_if(marks_, [&](const TimelineMark& mark) { return mark.tick > at; });
    std::erase_if(forks_, [&](Tick fork) { return fork >= at; });
    if (at > 0) forks_.push_back(at);
}

} // namespace wd
