#include "editor/ui/lab/lab.hpp"

#include "common/bots/scenario_fight.hpp"
#include "common/content/storage.hpp"
#include "common/sim/script.hpp"

#include <fmt/core.h>

namespace wd {

const SharedContent& Lab::content() {
    if (std::pair now{ui_.document.revision(), matchup}; now != content_of_) {
        content_of_ = std::move(now);
        const Overrides changes = matchup.overrides(*ui_.document.content());
        content_ = changes.empty() ? ui_.document.content() : make_content(resolve(ui_.document.pack(), changes));
        if (has_error(ui_.document.problems())) content_.reset();
    }
    return content_;
}

bool Lab::is_stale() {
    Batch wanted = sized_batch();
    wanted.fights = live.results().batch.fights;
    return !running_.first && (live.results().content != content() || live.results().batch != wanted);
}

Batch Lab::sized_batch() const {
    Batch sized = batch;
    if (sized.fights == 0) sized.fights = usual_fights(ui_.document.level().mode);
    return sized;
}

Experiment Lab::experiment() const {
    return {ui_.document.file().empty() ? "New level" : short_name(ui_.document.file()), ui_.document.pack(),
            matchup.overrides(*ui_.document.content()), sized_batch()};
}

/// A path such as `level.turrets.2.damage` would name another turret once an earlier one is deleted.
void Lab::follow_objects() {
    const Document& document = ui_.document;
    if (document.in_gesture() || paths_valid_in_ == document.content()) return;
    const SharedContent before = std::exchange(paths_valid_in_, document.content());
    if (!before) return;
    for (std::vector<ParameterBounds>* const chosen : {&sweep_axes, &tuned}) {
        for (ParameterBounds& bounds : *chosen)
            bounds.path = follow_path(bounds.path, before->level(), document.level()).value_or("");
        std::erase_if(*chosen, [](const ParameterBounds& bounds) { return bounds.path.empty(); });
    }
}

void Lab::update(bool is_on) {
    follow_objects();
    if (std::pair wanted{is_on ? content() : nullptr, sized_batch()}; wanted != running_) {
        running_ = std::move(wanted);
        if (running_.first)
            live.start(running_.second, running_.first);
        else
            live.stop();
    }
    live.poll();
}

void Lab::forget() {
    batch.fights = 0;
    matchup = {};
    baseline.reset();
    sweep_axes.clear();
    tuned.clear();
    paths_valid_in_.reset();
    sweep.clear();
    ranking.clear();
    tuning.clear();
}

void Lab::start_preview(int fight) {
    const Document& document = ui_.document;
    const Scenario& scenario = document.scenario();
    const std::string refusal = "The preview cannot start";
    ui_.attempt([&] {
        if (!has_actors(scenario)) {
            require_playable(document.problems(), refusal);
            preview_.start(fight_of(batch, content(), fight), fight);
            return;
        }
        // Without content, building it again throws the reason.
        const SharedContent& own = document.scenario_content();
        preview_.start(
            start_scenario(scenario, own ? own : scenario_content(document.pack(), scenario, refusal), refusal), fight);
    });
}

void Lab::update_preview(bool prefers_scenario) {
    const Document& document = ui_.document;
    const Scenario* const shown = preview_.timeline().now().scenario();
    // The setup of a scenario is its tick 0, so a change to it cannot fork the fight.
    if (shown != nullptr ? *shown != document.scenario() : prefers_scenario && has_actors(document.scenario())) {
        const bool was_playing = preview_.playing;
        preview_.stop();
        start_preview(preview_.fight());
        preview_.playing = was_playing;
        return;
    }
    preview_.update(shown != nullptr ? document.scenario_content() : content(), document.in_gesture(),
                    ui_.window.seconds_passed());
}

void Lab::watch_next(const std::function<bool(const Tally&)>& test) {
    const LiveResults& results = live.results();
    const std::size_t first = preview_.is_on() ? preview_.fight() + 1 : 0;
    for (std::size_t passed = 0; passed < results.fights.size(); ++passed) {
        const auto index = static_cast<int>((first + passed) % results.fights.size());
        if (!test(results.fights[index])) continue;
        preview_.start(fight_of(results.batch, results.content, index), index);
        ui_.tell(fmt::format("Fight {} of the batch. Click again for another.", index + 1));
        return;
    }
    ui_.tell("No fight of the batch went that way.");
}

void Lab::watch_best(const std::function<double(const Tally&)>& score) {
    const std::vector<Tally>& fights = live.results().fights;
    std::vector<double> scores(fights.size());
    std::ranges::transform(fights, scores.begin(), score);
    std::ranges::sort(scores, std::greater{});
    // Any of the top fiftieth will do, so that a second click has another to show.
    const double enough = scores.empty() ? 0 : scores[scores.size() / 50];
    watch_next([&](const Tally& fight) { return score(fight) >= enough && score(fight) > 0; });
}

} // namespace wd
