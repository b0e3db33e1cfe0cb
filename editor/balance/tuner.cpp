#include "editor/balance/tuner.hpp"

#include "common/core/error.hpp"
#include "editor/balance/minimise.hpp"

namespace wd {

// A fight is chaotic, so a win rate is noisy even on common seeds, and a search that trusted single results would chase
// luck. Small batches therefore only find the region. There the tuner fits a plane to each measure, solves on the
// planes, and checks each step with a large batch.
namespace {

constexpr double unplayable_loss = 1e6;

/// A third of the way to a goal's edge.
constexpr double close_enough = 1. / 9;
constexpr int most_steps = 4;
constexpr double first_radius = 0.2;

/// How a search looks for the region.
struct Manner {
    double batches; ///< For each point.
    double cost_of_change;
};

constexpr Manner thrifty{0.2, 6};
/// The least change may lie on a slope too gentle to follow, so nothing is out of reach until this has failed too.
constexpr Manner thorough{0.5, 0.5};

/// A seed that the editor's field takes too.
constexpr int most_fresh_seed = 2'000'000'000;

/// Points have a coordinate from 0 to 1 for each parameter.
class Tuner {
public:
    Tuner(const Experiment& experiment, std::span<const ParameterBounds> varied, std::span<const Goal> goals,
          Progress& progress)
        : experiment_(experiment), varied_(varied), progress_(progress), unchanged_(experiment.content()),
          result_{.goals = {goals.begin(), goals.end()}, .parameters = parameters_for(unchanged_->setup, varied)} {
        for (std::size_t axis = 0; axis < varied.size(); ++axis) {
            result_.values.push_back(result_.parameters[axis].value);
            start_.push_back((result_.parameters[axis].value - varied[axis].from) / span(axis));
        }
        result_.level = experiment.level_with();
        result_.seed = experiment.batch.seed;
        result_.remarks = remarks_on(unchanged_->setup, result_.parameters);
    }

    Tuning run() {
        progress_.total = fights(1 + tries() * thrifty.batches + 3 + static_cast<double>(varied_.size()) + 3 + 20);
        result_.after = result_.before = play(unchanged_, 1);
        untouched_ = result_;
        if (loss_of(result_.before) <= 1 && confirm(unchanged_)) {
            result_.before = result_.after;
            return finish(Tuning::Verdict::already_met);
        }
        if (search(thrifty)) return compare_and_finish(Tuning::Verdict::reached);

        const Tuning first = result_;
        if (!progress_.stopped && search(thorough)) return compare_and_finish(Tuning::Verdict::reached);
        if (loss_of(first.after) <= loss_of(result_.after)) {
            result_.values = first.values;
            result_.after = first.after;
            result_.level = first.level;
            result_.seed = first.seed;
        }
        return compare_and_finish(Tuning::Verdict::out_of_reach);
    }

private:
    int tries() const { return std::min(6 + 8 * static_cast<int>(varied_.size()), 80); }

    /// Returns whether it has found values that meet the goals on fresh seeds.
    bool search(const Manner& manner) {
        const Loss rough = [&](const Coordinates& at) {
            return loss_of(play(content_at(at), manner.batches)) + manner.cost_of_change * change_of(at);
        };
        best_ = explore(rough, Coordinates(varied_.size(), 0), Coordinates(varied_.size(), 1), tries());
        best_tally_ = play(content_at(best_), 3);
        if (progress_.stopped) return false;
        if (best_tally_.fights == 0) fail("{}: the level cannot be played within these bounds", experiment_.title);

        slopes_.clear();
        radius_ = first_radius;
        for (int step = 0; step < most_steps && loss_of(best_tally_) > close_enough && improve(); ++step) {
        }
        if (confirm_best()) return true;

        // A near miss is the search's own luck, and the confirmation is the better figure to step from.
        if (progress_.stopped || loss_of(result_.after) >= 4) return false;
        best_tally_ = result_.after;
        return improve() && confirm_best();
    }

    double span(std::size_t axis) const { return double{varied_[axis].to} - varied_[axis].from; }
    int fights(double batches) const { return static_cast<int>(bounded(batches * experiment_.batch.fights, 1., 1e9)); }

    std::vector<float> values_at(const Coordinates& at) const {
        std::vector<float> values;
        for (std::size_t axis = 0; axis < at.size(); ++axis) {
            const Parameter& parameter = result_.parameters[axis];
            const auto [low, high] = std::minmax(varied_[axis].from, varied_[axis].to);
            const float value = std::abs(at[axis] - start_[axis]) < 0.005
                                    ? parameter.value
                                    : parameter.rounded(varied_[axis].from + at[axis] * span(axis), span(axis));
            values.push_back(parameter.is_whole ? bounded(value, std::ceil(low), std::floor(high))
                                                : bounded(value, low, high));
        }
        return values;
    }

    /// Null where the level cannot be played.
    SharedContent content_at(const Coordinates& at) const {
        try {
            return progress_.stopped ? nullptr : experiment_.content(result_.parameters, values_at(at));
        } catch (const Error&) {
            return nullptr;
        }
    }

    Tally play(const SharedContent& content, double batches, std::optional<std::uint64_t> fresh_seed = {}) {
        if (!content) return {};
        Batch batch = experiment_.batch;
        batch.fights = fights(batches);
        batch.seed = fresh_seed.value_or(batch.seed);
        // The confirmation is still to come.
        progress_.total =
            std::max<std::int64_t>(progress_.total, progress_.done + batch.fights + (fresh_seed ? 0 : fights(20)));
        Tally tally = run_batch(batch, content, progress_);
        result_.fights += tally.fights;
        return tally;
    }

    double loss_of(const Tally& tally) const {
        if (tally.fights == 0) return unplayable_loss;
        double loss = 0;
        for (const Goal& goal : result_.goals) loss += std::pow(goal.miss(estimate(tally, goal.measure).value), 2);
        return loss;
    }

    double change_of(const Coordinates& at) const {
        double sum = 0;
        for (std::size_t axis = 0; axis < at.size(); ++axis) sum += std::pow(at[axis] - start_[axis], 2);
        return sum;
    }

    /// For each goal, how its measure changes along each axis about the best point.
    void measure_slopes() {
        slopes_.assign(result_.goals.size(), Coordinates(best_.size()));
        for (std::size_t axis = 0; axis < best_.size(); ++axis) {
            std::array<double, 2> ends{};
            std::array<Tally, 2> tallies;
            for (const int side : {0, 1}) {
                Coordinates at = best_;
                at[axis] = bounded(at[axis] + (side == 0 ? -radius_ : radius_), 0., 1.);
                if (at != best_) tallies[side] = play(content_at(at), 0.5);
                ends[side] = tallies[side].fights > 0 ? at[axis] : best_[axis];
                if (tallies[side].fights == 0) tallies[side] = best_tally_;
            }
            for (std::size_t goal = 0; goal < slopes_.size() && ends[1] > ends[0]; ++goal) {
                const Measure measure = result_.goals[goal].measure;
                slopes_[goal][axis] =
                    (estimate(tallies[1], measure).value - estimate(tallies[0], measure).value) / (ends[1] - ends[0]);
            }
        }
    }

    Coordinates solve_on_planes() const {
        Coordinates here;
        for (const Goal& goal : result_.goals) here.push_back(estimate(best_tally_, goal.measure).value);
        const Loss predicted = [&](const Coordinates& at) {
            double loss = 0.02 * change_of(at);
            // Of the many points that meet the goals, the nearest is the one that the planes know best.
            for (std::size_t axis = 0; axis < at.size(); ++axis) loss += 0.2 * std::pow(at[axis] - best_[axis], 2);
            for (std::size_t goal = 0; goal < here.size(); ++goal) {
                double value = here[goal];
                for (std::size_t axis = 0; axis < at.size(); ++axis)
                    value += slopes_[goal][axis] * (at[axis] - best_[axis]);
                loss += std::pow(result_.goals[goal].miss(value), 2);
            }
            return loss;
        };
        Coordinates low;
        Coordinates high;
        for (const double centre : best_) {
            low.push_back(std::max(0., centre - 1.5 * radius_));
            high.push_back(std::min(1., centre + 1.5 * radius_));
        }
        return descend(predicted, low, high, best_);
    }

    /// Tries one step, and returns false when there is none left to try.
    bool improve() {
        if (slopes_.empty()) measure_slopes();
        const Coordinates next = solve_on_planes();
        if (values_at(next) == values_at(best_)) return false;
        Tally tally = play(content_at(next), 3);
        if (progress_.stopped) return false;
        const double left = loss_of(tally) / loss_of(best_tally_);
        if (left < 1) {
            best_ = next;
            best_tally_ = std::move(tally);
        } else {
            radius_ *= 0.6;
        }
        if (left > 0.4) slopes_.clear();
        return true;
    }

    bool meets_goals(const Tally& tally) const {
        return std::ranges::all_of(result_.goals, [&](const Goal& goal) { return goal.is_met(tally); });
    }

    bool confirm(const SharedContent& content) {
        const std::uint64_t seed = fresh_seeds_.below(most_fresh_seed);
        Tally tally = play(content, 10, seed);
        if (progress_.stopped) return false;
        result_.after = std::move(tally);
        result_.seed = seed;
        return meets_goals(result_.after);
    }

    bool confirm_best() {
        result_.values = values_at(best_);
        result_.level = experiment_.level_with(result_.parameters, result_.values);
        result_.seed = experiment_.batch.seed;
        result_.after = best_tally_;
        return confirm(content_at(best_));
    }

    /// Plays the unchanged level on the fights that confirmed the result. The first batch was small, and may have shown
    /// a fault that is not there.
    Tuning compare_and_finish(Tuning::Verdict verdict) {
        Tally before = progress_.stopped ? Tally{} : play(unchanged_, 10, result_.seed);
        if (progress_.stopped) return finish(verdict);
        result_.before = std::move(before);
        if (!meets_goals(result_.before)) return finish(verdict);
        result_.after = result_.before;
        result_.values = untouched_.values;
        result_.level = untouched_.level;
        return finish(Tuning::Verdict::already_met);
    }

    Tuning finish(Tuning::Verdict verdict) {
        result_.verdict = progress_.stopped ? Tuning::Verdict::stopped : verdict;
        return std::move(result_);
    }

    const Experiment& experiment_;
    std::span<const ParameterBounds> varied_;
    Progress& progress_;
    SharedContent unchanged_;
    Tuning result_;
    Tuning untouched_;
    Coordinates start_;
    Coordinates best_;
    Tally best_tally_;
    std::vector<Coordinates> slopes_;
    double radius_ = first_radius;
    Random fresh_seeds_{~experiment_.batch.seed};
};

} // namespace

Tuning tune(const Experiment& experiment, std::span<const ParameterBounds> varied, std::span<const Goal> goals,
            Progress& progress) {
    if (varied.empty() || goals.empty()) fail("tuning needs a value to vary and a goal");
    if (varied.size() > max_tuned_values) fail("at most {} values can be tuned at once", max_tuned_values);
    return Tuner(experiment, varied, goals, progress).run();
}

} // namespace wd
