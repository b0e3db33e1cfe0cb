#include "editor/ui/viewport/preview.hpp"

#include <utility>

namespace wd {

void Preview::start(const Fight& fight, int number) {
    timeline_.emplace(fight);
    fight_ = number;
    content_ = fight.content().shared_from_this();
    effects_.clear();
    playing = true;
}

void Preview::update(const SharedContent& content, bool in_gesture, float seconds) {
    if (content && content != content_) {
        content_ = content;
        timeline_->fork(content, std::exchange(forked_in_gesture_, true));
    }
    forked_in_gesture_ = forked_in_gesture_ && in_gesture;

    // A duel is done within the frame. A siege takes several, and the interface does not wait for it.
    timeline_->extend(std::chrono::milliseconds(6));
    if (!playing) return;
    seconds = std::min(seconds, 0.1F) * speed;
    for (tick_share_ += seconds * ticks_per_second; tick_share_ >= 1; --tick_share_) {
        if (is_at_end()) continue;
        timeline_->seek(timeline_->tick() + 1);
        const Fight& fight = timeline_->now();
        const Sight sight(fight.world().wizards, viewer, fight.content());
        for (const Event& event : fight.world().events)
            if (sight.sees(event.at)) effects_.add({&event, 1}, fight.content());
    }
    effects_.advance(seconds);
    if (is_at_end()) effects_.clear();
}

void Preview::seek(Tick tick) {
    timeline_->seek(tick);
    effects_.clear();
}

} // namespace wd
