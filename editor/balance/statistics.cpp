#include "editor/balance/statistics.hpp"

namespace wd {
namespace {

constexpr double z = 1.959964;

Estimate percentage(std::int64_t count, std::int64_t total) {
    if (total == 0) return {0, 0, 100};
    const auto hits = static_cast<double>(count);
    const auto all = static_cast<double>(total);
    const double centre = (hits + z * z / 2) / (all + z * z);
    const double spread = z / (all + z * z) * std::sqrt(hits * (all - hits) / all + z * z / 4);
    return {100 * hits / all, 100 * std::max(0., centre - spread), 100 * std::min(1., centre + spread)};
}

std::int64_t fights_counted_in(const Tally& tally, Measure measure) {
    for (const Team team : all_teams)
        if (measure == wins_of(team)) return tally.wins[team];
    return tally.storm_endings;
}

/// Student's t for 95%, to the second order, which is close enough from three fights on.
double student(double freedom) { return z + 2.3723 / freedom + 2.8226 / (freedom * freedom); }

} // namespace

Estimate estimate(const Tally& tally, Measure measure) {
    if (measure != Measure::length) return percentage(fights_counted_in(tally, measure), tally.fights);
    const auto all = static_cast<double>(tally.fights);
    const auto rank = static_cast<std::int64_t>((all + 1 - z * std::sqrt(all)) / 2);
    return {tally.median_seconds(), tally.seconds_at_rank(rank), tally.seconds_at_rank(tally.fights + 1 - rank)};
}

double score(const Tally& fight, Measure measure) {
    return measure == Measure::length ? fight.share(fight.ticks) / ticks_per_second
                                      : 100 * fight.share(fights_counted_in(fight, measure));
}

Estimate paired_change(std::span<const Tally> before, std::span<const Tally> after, Measure measure) {
    const std::size_t pairs = std::min(before.size(), after.size());
    double sum = 0;
    double squares = 0;
    for (std::size_t index = 0; index < pairs; ++index) {
        const double change = score(after[index], measure) - score(before[index], measure);
        sum += change;
        squares += change * change;
    }
    const auto count = static_cast<double>(pairs);
    if (pairs < 3) return {pairs > 0 ? sum / count : 0, -infinity, infinity};
    // For a share, half a fight that changed each way keeps a few that agree from looking certain.
    if (measure != Measure::length) squares += 100 * 100;
    const double mean = sum / count;
    const double spread = student(count - 1) * std::sqrt(std::max(0., squares - sum * mean) / (count - 1) / count);
    return {mean, mean - spread, mean + spread};
}

std::optional<Team> favourite(const Tally& tally) {
    const Estimate decided = percentage(tally.wins[Team::one], tally.wins[Team::one] + tally.wins[Team::two]);
    if (decided.low > 50) return Team::one;
    return decided.high < 50 ? std::optional(Team::two) : std::nullopt;
}

Histogram length_histogram(const Tally& tally) {
    constexpr float most_bars = 40;
    const float longest_round = tally.seconds_at_rank(tally.fights);
    Histogram histogram;
    for (const float step : {1.F, 2.F, 5.F, 10.F, 15.F, 30.F, 60.F, 300.F, 3600.F}) {
        histogram.step_seconds = step;
        if (longest_round < step * most_bars) break;
    }
    histogram.counts.resize(static_cast<std::size_t>(longest_round / histogram.step_seconds) + 1);
    for (const auto& [length, count] : tally.lengths)
        histogram.counts[static_cast<std::size_t>(to_seconds(length) / histogram.step_seconds)] += count;
    return histogram;
}

} // namespace wd
