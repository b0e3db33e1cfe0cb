#pragma once

#include "common/bots/bot.hpp"
#include "common/net/client/client.hpp"

namespace wd {

/// A bot that plays through a network client, from the client's view and prediction.
class Autopilot {
public:
    Autopilot(BotKind kind, std::uint64_t seed) : kind_(kind), seeds_(seed) {}

    /// The input for the next tick.
    Input steer(const Client& client) {
        if (!bot_ || seat_ != client.seat()) bot_.emplace(kind_, seat_ = client.seat(), seeds_.next());
        input_ = input_.held();
        if (--wait_ > 0) return input_;
        wait_ = think_interval;
        view_ = client.view();
        view_.tick = client.prediction().world().tick;
        for (Wizard& ally : view_.allies)
            if (ally.id.index == seat_) ally = client.self();
        return input_ = bot_->decide(view_, client.fog_memory(), client.content());
    }

private:
    BotKind kind_;
    Random seeds_;
    std::size_t seat_ = 0;
    std::optional<Bot> bot_;
    Tick wait_ = 0;
    Input input_;
    View view_;
};

} // namespace wd
