#include "common/net/server/spectator_delay.hpp"

namespace wd {

void SpectatorDelay::restage(World world, Showing showing) {
    restagings_.push_back({ticks_noted_, std::move(world), std::move(showing)});
}

void SpectatorDelay::follow(std::span<const Input> inputs) {
    ++ticks_noted_;
    steps_.push_back(!inputs.empty());
    inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
    if (std::ssize(steps_) <= spectator_delay) return;

    for (; !restagings_.empty() && restagings_.front().after_ticks <= ticks_noted_ - steps_.size();
         restagings_.pop_front()) {
        Restaging& next = restagings_.front();
        if (next.showing.match == showing_.match)
            lookout_.swap_content(*showing_.level.content, *next.showing.level.content);
        else
            lookout_ = SightFilter(Team::neutral);
        world_ = std::move(next.world);
        showing_ = std::move(next.showing);
    }
    running_ = steps_.front();
    steps_.pop_front();
    if (!running_) return;
    std::array<Input, max_wizards> played;
    for (std::size_t seat = 0; seat < world_.wizards.size(); ++seat) {
        played[seat] = inputs_.front();
        inputs_.pop_front();
    }
    step(world_, *showing_.level.content, played);
    lookout_.listen(world_, *showing_.level.content);
}

} // namespace wd
