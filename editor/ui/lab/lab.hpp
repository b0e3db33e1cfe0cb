#pragma once

#include "editor/balance/live_batch.hpp"
#include "editor/balance/matchup.hpp"
#include "editor/balance/ranking.hpp"
#include "editor/balance/study.hpp"
#include "editor/balance/tuner.hpp"
#include "editor/document/document.hpp"

namespace wd {

enum class LabTab : std::uint8_t { fights, sweep, tuner };

/// The balance lab's choices and results. None of it is part of the document.
class Lab {
public:
    /// Call it each frame. It starts the live batch again whenever the level or the choices have changed.
    void update(const Document& document, bool is_on);
    bool is_busy() const {
        return live.is_busy() || sweep.worker.is_busy() || ranking.worker.is_busy() || tuning.worker.is_busy();
    }

    /// The level with the matchup; null while it cannot be played.
    const SharedContent& content(const Document& document);

    /// Whether the live readings are of another level or other choices, with no newer ones on their way.
    bool is_stale(const Document& document);

    Batch batch_for(const Document& document) const;
    Experiment experiment(const Document& document) const;

    /// For another level.
    void forget();

    Batch batch{.fights = 0}; ///< With no number of fights, the usual one for the level's mode.
    Matchup matchup;

    LiveBatch live;
    std::optional<Readings> baseline;
    std::optional<Trace> heat;
    Team heat_team = Team::neutral;

    std::vector<Bounds> sweep_axes;
    Measure sweep_measure = Measure::team1;
    Background<Study> sweep;
    Background<Ranking> ranking;
    bool shows_ranking = false;

    std::vector<Bounds> tuned;
    std::vector<Goal> goals{Goal{}};
    Background<Tuning> tuning;

    // What each result is of.
    std::uint64_t sweep_revision = 0;
    std::uint64_t ranking_revision = 0;
    std::uint64_t tuning_revision = 0;
    std::optional<Experiment> ranked;
    std::optional<Experiment> tuned_from;

    std::optional<LabTab> tab_to_show;

private:
    SharedContent content_;
    std::pair<std::uint64_t, Matchup> content_of_;
    std::pair<SharedContent, Batch> running_;
};

} // namespace wd
