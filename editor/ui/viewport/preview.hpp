#pragma once

#include "common/gfx/effects.hpp"
#include "editor/balance/timeline.hpp"

namespace wd {

/// A fight in the viewport, which follows the document's edits.
class Preview {
public:
    bool is_on() const { return timeline_.has_value(); }
    bool is_busy() const { return timeline_ && ((playing && !is_at_end()) || !timeline_->is_complete()); }

    /// `number` is its place in the lab's batch.
    void start(const Fight& fight, int number);
    void stop() { timeline_.reset(); }

    /// Call it each frame while it is on. With no content, the fight goes on with the last that could be played.
    void update(const SharedContent& content, bool in_gesture, float seconds);
    void seek(Tick tick);

    const Timeline& timeline() const { return *timeline_; }
    const Effects& effects() const { return effects_; }
    int fight() const { return fight_; }

    bool playing = true;
    float speed = 1;
    Team viewer = Team::neutral; ///< Whose sight is shown. The neutral team sees everything.
    bool show_trails = true;

private:
    bool is_at_end() const { return timeline_->is_complete() && timeline_->tick() == timeline_->end(); }

    std::optional<Timeline> timeline_;
    Effects effects_;
    int fight_ = 0;
    SharedContent content_;
    bool forked_in_gesture_ = false;
    float tick_share_ = 0;
};

} // namespace wd
