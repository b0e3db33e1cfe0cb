#pragma once

#include "editor/balance/live_batch.hpp"
#include "editor/balance/matchup.hpp"
#include "editor/balance/ranking.hpp"
#include "editor/balance/study.hpp"
#include "editor/balance/tuner.hpp"
#include "editor/ui/shell/ui_context.hpp"
#include "editor/ui/viewport/preview.hpp"

namespace wd {

enum class LabTab : std::uint8_t { fights, sweep, tuner };

/// The balance lab's choices and results. None of it is part of the document.
class Lab {
public:
    Lab(UiContext& ui, Preview& preview) : ui_(ui), preview_(preview) {}

    /// Call it each frame. It starts the live batch again whenever the level or the choices have changed.
    void update(bool is_on);
    bool is_busy() const {
        return live.is_busy() || sweep.worker.is_busy() || ranking.worker.is_busy() || tuning.worker.is_busy();
    }

    /// The level with the matchup; null while it cannot be played.
    const SharedContent& content();

    /// Whether the live results are of another level or other choices, with no newer ones on their way.
    bool is_stale();

    Batch sized_batch() const;
    Experiment experiment() const;

    /// For another level.
    void forget();

    /// Previews the scenario if it has actors, and otherwise that fight of the batch.
    void start_preview(int fight);

    /// Call it each frame while the preview is on. With `prefers_scenario`, that replaces a fight of the batch.
    void update_preview(bool prefers_scenario);

    /// Previews the next fight of the live batch that passes the test, after the one on show.
    void watch_next(const std::function<bool(const Tally&)>& test);

    /// Previews one of the fights of the live batch with the highest scores.
    void watch_best(const std::function<double(const Tally&)>& score);

    Batch batch{.fights = 0}; ///< With no number of fights, the usual one for the level's mode.
    Matchup matchup;

    LiveBatch live;
    std::optional<LiveResults> baseline;
    std::optional<HeatLayer> heat;
    Team heat_team = Team::neutral;

    std::vector<ParameterBounds> sweep_axes;
    Measure sweep_measure = Measure::team1;
    Background<Study> sweep;
    Background<Ranking> ranking;
    bool shows_ranking = false;

    std::vector<ParameterBounds> tuned;
    std::vector<Goal> goals{Goal{}};
    Background<Tuning> tuning;

    // What each result is of.
    std::uint64_t sweep_revision = 0;
    std::uint64_t ranking_revision = 0;
    std::uint64_t tuning_revision = 0;
    std::optional<Experiment> ranked;
    std::optional<Experiment> tuned_from;

    std::optional<LabTab> tab_to_show;
    std::string search; ///< In the list of values to choose from.

private:
    void follow_objects();

    UiContext& ui_;
    Preview& preview_;
    SharedContent paths_valid_in_; ///< The state of the level that the paths of `sweep_axes` and `tuned` refer to.
    SharedContent content_;
    std::pair<std::uint64_t, Matchup> content_of_;
    std::pair<SharedContent, Batch> running_;
};

} // namespace wd
