#include "editor/ui/preview.hpp"

#include <utility>

namespace wd {

void Preview::start(const Document& document, int fight) {
    require_playable(document.problems(), "The preview cannot start");
    timeline_.emplace(fight_of(batch, document.content(), fight));
    fight_ = fight;
    revision_ = document.revision();
    effects_.clear();
    playing = true;
}

void Preview::update(const Document& document, float seconds) {
    // While the level cannot be played, the fight goes on with the last content that could.
    if (document.revision() != revision_ && !has_error(document.problems())) {
        revision_ = document.revision();
        timeline_->fork(document.content(), std::exchange(forked_in_gesture_, true));
    }
    forked_in_gesture_ = forked_in_gesture_ && document.in_gesture();

    // A duel is done within the frame. A siege takes several, and the interface does not wait for it.
    timeline_->extend(std::chrono::milliseconds(6));
    if (!playing) return;
    seconds = std::min(seconds, 0.1F) * speed;
    for (tick_share_ += seconds * ticks_per_second; tick_share_ >= 1; --tick_share_) {
        if (is_at_end()) continue;
        timeline_->seek(timeline_->tick() + 1);
        const Fight& fight = timeline_->now();
        const Sight sight(fight.world().wizards, eyes, fight.content());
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
