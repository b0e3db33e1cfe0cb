#pragma once

#include "editor/balance/tally.hpp"

namespace wd {

/// A figure with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// What can be asked of a batch. The length is the median, in seconds, and the others are percentages of the fights.
enum class Measure : std::uint8_t { team1, team2, draws, storm, length };
constexpr std::array<std::string_view, 5> words_of(Measure /*unused*/) {
    return {"team1", "team2", "draws", "storm", "length"};
}
inline constexpr std::array all_measures{Measure::team1, Measure::team2, Measure::draws, Measure::storm,
                                         Measure::length};
inline constexpr std::array<std::string_view, 5> measure_titles{"Team 1 wins", "Team 2 wins", "Draws", "Storm endings",
                                                                "Median length"};

constexpr std::string_view title_of(Measure measure) { return measure_titles[static_cast<std::size_t>(measure)]; }
constexpr std::string_view unit_of(Measure measure) { return measure == Measure::length ? " s" : "%"; }
constexpr Measure wins_of(Team team) {
    return team == Team::neutral ? Measure::draws : (team == Team::one ? Measure::team1 : Measure::team2);
}

/// Wilson's interval for a share, and the order statistics' for the median.
Estimate estimate(const Tally& tally, Measure measure);

/// A measure of one fight: its seconds, or else 0 or 100.
double score(const Tally& fight, Measure measure);

/// How the mean score changed, from one tally for each fight on the same seeds. It uses the fights that both have.
Estimate paired_change(std::span<const Tally> before, std::span<const Tally> after, Measure measure);

inline bool is_noise(const Estimate& change) { return change.low <= 0 && change.high >= 0; }

/// The team that wins more than luck explains, if there is one.
std::optional<Team> favourite(const Tally& tally);

/// How many fights ended in each of a number of equal spans of time.
struct Histogram {
    float step_seconds = 1;
    std::vector<std::int64_t> counts;
};
Histogram length_histogram(const Tally& tally);

} // namespace wd
