#pragma once

#include "common/bots/fight.hpp"

#include <chrono>

namespace wd {

/// One wizard at one moment.
struct WizardSample {
    Vec2 at{};
    float health = 0;
    float mana = 0;
    bool alive = false;
};

/// How a fight went, in enough detail to draw its trails and plots.
struct FightTrack {
    static constexpr Tick interval = 6;

    std::size_t wizards = 0;
    std::array<Team, max_wizards> teams{};
    std::vector<WizardSample> samples; ///< Every wizard at tick 0, then at `interval`, and so on.

    std::size_t moments() const { return wizards > 0 ? samples.size() / wizards : 0; }
    const WizardSample& at(std::size_t moment, std::size_t wizard) const { return samples[moment * wizards + wizard]; }
};

/// A hit on a wizard, or the death of a wizard or a building.
struct TimelineMark {
    Tick tick;
    Team team; ///< The victim's.
    bool is_death;
};

/// One fight that can be played and scrubbed both ways, and forked at the playhead by an edit.
class Timeline {
public:
    explicit Timeline(const Fight& start);

    /// Simulates on toward the fight's end, for at most that long.
    void extend(std::chrono::microseconds budget);
    bool is_complete() const;

    /// How far the fight is known.
    Tick end() const { return frontier_.world().tick; }
    const Match& outcome() const { return frontier_.world().match; }

    /// The fight at the playhead.
    const Fight& now() const { return playhead_; }
    Tick tick() const { return playhead_.world().tick; }
    void seek(Tick tick);

    /// Goes on from the playhead with the edited content. The past stays as it was.
    void fork(const SharedContent& edited, bool continues_gesture);

    const FightTrack& track() const { return track_; }
    const std::vector<TimelineMark>& marks() const { return marks_; }
    const std::vector<Tick>& forks() const { return forks_; }

    /// The track before the last edit; empty if there was none.
    const FightTrack& ghost() const { return ghost_; }

private:
    void record();
    void step_frontier();

    Fight playhead_;
    Fight frontier_;
    std::optional<Fight> unedited_; ///< The playhead before the edits that were made at it.
    std::vector<Fight> checkpoints_;
    FightTrack track_;
    FightTrack ghost_;
    std::vector<TimelineMark> marks_;
    std::vector<Tick> forks_;
};

} // namespace wd
