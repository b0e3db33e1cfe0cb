#pragma once

#include "common/gfx/effects.hpp"
#include "editor/balance/batch.hpp"
#include "editor/balance/timeline.hpp"
#include "editor/document/document.hpp"

namespace wd {

/// A fight of bots in the viewport, which follows the document's edits.
class Preview {
public:
    bool is_on() const { return timeline_.has_value(); }
    bool is_busy() const { return timeline_ && ((playing && !is_at_end()) || !timeline_->is_complete()); }

    /// From tick 0 of the fight with that number in the batch. Throws an Error if the level cannot be played.
    void start(const Document& document, int fight);
    void stop() { timeline_.reset(); }

    /// Call it each frame while it is on.
    void update(const Document& document, float seconds);
    void seek(Tick tick);

    const Timeline& timeline() const { return *timeline_; }
    const Effects& effects() const { return effects_; }
    int fight() const { return fight_; }

    Batch batch; ///< Who fights, and with which seeds.
    bool playing = true;
    float speed = 1;
    Team eyes = Team::neutral;
    bool show_trails = true;

private:
    bool is_at_end() const { return timeline_->is_complete() && timeline_->tick() == timeline_->end(); }

    std::optional<Timeline> timeline_;
    Effects effects_;
    int fight_ = 0;
    std::uint64_t revision_ = 0;
    bool forked_in_gesture_ = false;
    float tick_share_ = 0;
};

} // namespace wd
