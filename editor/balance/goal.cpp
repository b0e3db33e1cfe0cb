#include "editor/balance/goal.hpp"

#include "common/content/field_ref.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

namespace wd {
namespace {

constexpr float longest = 100'000;

float most_of(Measure measure) { return measure == Measure::length ? longest : 100; }
float tolerance(Measure measure, float value) { return measure == Measure::length ? std::max(value / 20, 0.1F) : 3; }

} // namespace

Goal Goal::near(Measure measure, float value) {
    const float slack = tolerance(measure, value);
    return {measure, std::max(0.F, value - slack), std::min(most_of(measure), value + slack)};
}

bool Goal::is_met(const Tally& tally) const {
    const auto value = static_cast<float>(estimate(tally, measure).value);
    return tally.fights > 0 && value >= low && value <= high;
}

double Goal::miss(double value) const {
    const float usual = tolerance(measure, high < longest ? high : low);
    const float margin = std::min(usual, (high - low) / 2);
    const double safe =
        bounded<double>(value, low > 0 ? low + margin : 0, high < most_of(measure) ? high - margin : high);
    return std::abs(value - safe) / std::max(margin, usual / 3);
}

Goal parse_goal(std::string_view text) {
    const std::vector<std::string_view> sides = split(text, '=');
    const std::vector<std::string_view> ends = split(sides.back(), ':');
    if (sides.size() != 2 || ends.size() > 2)
        fail("expected a goal such as team1=50 or length=40:60, not {}", quote(text));
    const auto measure = parse_word<Measure>(sides.front());
    const auto read = [&](std::string_view end, float open) {
        if (ends.size() == 2 && trimmed(end).empty()) return open;
        const std::optional<float> number = parse_number<float>(end);
        if (!number || *number < 0 || *number > most_of(measure))
            fail("expected a number from 0 to {}{}, not {}", most_of(measure), unit_of(measure), quote(end));
        if (measure <= Measure::team2 && *number > 0 && *number < 1)
            fail("a win rate is a percentage, so write {} for {}", *number * 100, quote(end));
        return *number;
    };
    if (ends.size() == 1) return Goal::near(measure, read(ends.front(), 0));
    const Goal goal{measure, read(ends.front(), 0), read(ends.back(), most_of(measure))};
    if (goal.low > goal.high) fail("the lower end comes first, not as in {}", quote(text));
    return goal;
}

std::string describe(const Goal& goal) {
    if (goal.high == longest) return fmt::format("{} at least {:g} s", title_of(goal.measure), goal.low);
    return fmt::format("{} {:g} to {:g}{}", title_of(goal.measure), goal.low, goal.high, unit_of(goal.measure));
}

} // namespace wd
