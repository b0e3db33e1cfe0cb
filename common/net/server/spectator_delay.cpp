#include "common/net/server/spectator_delay.hpp"

#include "common/core/assert.hpp"

namespace wd {

void SpectatorDelay::replace_world(World world, ActiveLevel active) {
    replacements_.push_back({ticks_recorded_, std::move(world), std::move(active)});
}

void SpectatorDelay::tick(std::span<const Input> inputs) {
    ++ticks_recorded_;
    steps_.push_back(!inputs.empty());
    inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
    if (std::ssize(steps_) <= spectator_delay_ticks) return;

    for (; !replacements_.empty() && replacements_.front().after_ticks <= ticks_recorded_ - steps_.size();
         replacements_.pop_front()) {
        Replacement& next = replacements_.front();
        if (next.active.match == active_.match)
            sight_filter_.swap_content(*active_.level.content, *next.active.level.content);
        else
            sight_filter_ = SightFilter(Team::neutral);
        world_ = std::move(next.world);
        active_ = std::move(next.active);
    }
    running_ = steps_.front();
    steps_.pop_front();
    if (!running_) return;
    WD_ASSERT(inputs_.size() >= world_.wizards.size());
    std::array<Input, max_wizards> played;
    for (std::size_t seat = 0; seat < world_.wizards.size(); ++seat) {
        played[seat] = inputs_.front();
        inputs_.pop_front();
    }
    step(world_, *active_.level.content, played);
    sight_filter_.listen(world_, *active_.level.content);
}

} // namespace wd
