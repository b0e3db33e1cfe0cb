#include "editor/report/lab_charts.hpp"

#include "common/core/assert.hpp"
#include "editor/report/cells.hpp"
#include "editor/report/colors.hpp"

#include <numeric>

namespace wd {
namespace {

ChartHover describe_point(const Study& study, std::size_t index, Measure measure, ChartMark highlight) {
    const Study::Point& point = study.points[index];
    std::string words;
    for (const Override& change : overrides_for(study.parameters, point.values))
        words += fmt::format("{} = {}\n", change.path, change.value);
    const Estimate found = estimate(point.tally, measure);
    if (point.tally.fights > 0)
        words += fmt::format("{} {:.1f}{} ({:.1f} to {:.1f}) over {} fights", title_of(measure), found.value,
                             unit_of(measure), found.low, found.high, point.tally.fights);
    return {std::string(trimmed(words + point.refusal)), {std::move(highlight)}, point.refusal.empty()};
}

Chart curve_chart(const Study& study, Measure measure, std::span<const float> current) {
    const std::vector<float>& values = study.values[0];
    const auto [low, high] = std::ranges::minmax(values);
    const bool is_win_rate = measure <= Measure::team2;
    const Color color = is_win_rate ? color_of(measure == Measure::team1 ? Team::one : Team::two) : palette::accent;
    mark::Line curve{.color = color, .width = 2};
    mark::Band band{.color = color, .alpha = 0.22F};
    double top = measure == Measure::length ? 1 : 100;
    for (const Study::Point& point : study.points) {
        if (point.tally.fights == 0) continue;
        const Estimate found = estimate(point.tally, measure);
        curve.points.emplace_back(point.values[0], found.value);
        band.low.emplace_back(point.values[0], found.low);
        band.high.emplace_back(point.values[0], found.high);
        top = std::max(top, found.high);
    }

    Chart chart{.title = title_with_unit(measure),
                .x = ChartAxis::numeric(low, high, printable(study.axes[0].path)),
                .y = ChartAxis::numeric(0, top)};
    if (is_win_rate) chart.marks.emplace_back(mark::Line{{{low, 50}, {high, 50}}, palette::white, 0.4F});
    if (!current.empty() && current[0] >= low && current[0] <= high)
        chart.marks.emplace_back(mark::Line{{{current[0], 0}, {current[0], top}}, palette::accent, 0.8F});
    chart.marks.insert(chart.marks.end(), {band, curve});
    for (const Vec2 point : curve.points) chart.marks.emplace_back(mark::Dot{point, color});

    // Each point takes the mouse as far as halfway to its neighbours.
    for (std::size_t index = 0; index < values.size(); ++index) {
        const float before = values[index > 0 ? index - 1 : 0];
        const float after = values[std::min(index + 1, values.size() - 1)];
        chart.items.push_back(
            Rect::spanning({std::midpoint(before, values[index]), 0}, {std::midpoint(values[index], after), top}));
    }
    if (low == high) chart.items.front().high.x = infinity;
    chart.hover = [&study, measure](std::size_t index) {
        const Study::Point& point = study.points[index];
        const Vec2 at{point.values[0], estimate(point.tally, measure).value};
        return describe_point(study, index, measure, mark::Dot{at, palette::white, 7, 2});
    };
    return chart;
}

/// Grey where the teams are level, and else the colour of the one that leads.
Color lead_color(const Tally& tally) {
    const double lead = tally.share(tally.wins[Team::one] - tally.wins[Team::two]);
    return mixed({58, 64, 74}, lead > 0 ? Color{40, 140, 235} : Color{235, 96, 48},
                 static_cast<float>(2 * std::abs(lead)));
}

Chart grid_chart(const Study& study, Measure measure, std::span<const float> current) {
    const auto categories = [&](std::size_t axis) {
        std::vector<ChartLabel> names;
        for (const float value : study.values[axis]) names.push_back({format_number(value)});
        return names;
    };
    Chart chart{
        .title = title_with_unit(measure),
        .x = ChartAxis::of_categories(categories(0), fmt::format("{}, and upward {}", printable(study.axes[0].path),
                                                                 printable(study.axes[1].path))),
        .y = ChartAxis::of_categories(categories(1))};

    std::vector<double> figures;
    double least = infinity;
    double most = -infinity;
    for (const Study::Point& point : study.points) {
        figures.push_back(estimate(point.tally, measure).value);
        if (point.tally.fights == 0) continue;
        least = std::min(least, figures.back());
        most = std::max(most, figures.back());
    }
    const auto color_at = [&](std::size_t index) -> Color {
        if (study.points[index].tally.fights == 0) return {14, 17, 22};
        if (measure <= Measure::team2) return lead_color(study.points[index].tally);
        // It stops short of the palest, so that white figures can be read on it.
        return heat_color(static_cast<float>(0.6 * (figures[index] - least) / std::max(most - least, 1e-6)));
    };
    const auto cell_of = [rows = study.values[1].size()](std::size_t index) {
        const std::size_t column = index / rows;
        return Rect::around(Vec2{column, index % rows} + 0.5F, 0.5F);
    };
    for (std::size_t index = 0; index < study.points.size(); ++index) {
        const Rect& cell = chart.items.emplace_back(cell_of(index));
        chart.marks.emplace_back(mark::Box{cell, color_at(index)});
        if (study.points[index].tally.fights > 0)
            chart.marks.emplace_back(mark::Text{cell.centre(), fmt::format("{:.0f}", figures[index]), palette::white,
                                                TextAlign::centre, cell.size()});
        if (std::ranges::equal(study.points[index].values, current))
            chart.marks.emplace_back(mark::Box{cell, palette::accent, 1, 2});
    }
    chart.hover = [&study, measure, cell_of](std::size_t index) {
        return describe_point(study, index, measure, mark::Box{cell_of(index), palette::white, 1, 2});
    };
    return chart;
}

} // namespace

Chart win_chart(const Tally& tally, const Tally* baseline, std::string_view title) {
    // One unit of y is one pixel.
    constexpr float height = 26;
    const Estimate one = estimate(tally, Measure::team1);
    const Estimate two = estimate(tally, Measure::team2);
    const auto strip = [](double from, double to, float bottom, float top) { return Rect{{from, bottom}, {to, top}}; };
    Chart chart{.title = fmt::format("{}, with 95% intervals", title),
                .legend = {{fmt::format("Team 1: {:.1f}%", one.value), color_of(Team::one)},
                           {fmt::format("Team 2: {:.1f}%", two.value), color_of(Team::two)}},
                .x = ChartAxis::hidden(0, 100),
                .y = ChartAxis::hidden(0, height),
                .height = height,
                .marks = {mark::Box{strip(0, 100, 10, 24), palette::faint, 0.4F},
                          mark::Box{strip(0, one.value, 10, 24), color_of(Team::one)},
                          mark::Box{strip(100 - two.value, 100, 10, 24), color_of(Team::two)},
                          mark::Box{strip(one.low, one.high, 5, 8), color_of(Team::one), 0.8F},
                          mark::Box{strip(100 - two.high, 100 - two.low, 0, 3), color_of(Team::two), 0.8F},
                          mark::Box{strip(49.8, 50.2, 0, height), palette::white}},
                .items = {strip(one.value, 100 - two.value, 0, height), strip(0, one.value, 0, height),
                          strip(100 - two.value, 100, 0, height)},
                .hover = [](std::size_t /*outcome*/) { return ChartHover{"The thin bars are the 95% intervals."}; }};
    if (baseline != nullptr)
        chart.marks.emplace_back(mark::Pointer{{100 * baseline->share(baseline->wins[Team::one]), 16}, palette::ink});
    return chart;
}

Chart length_chart(const Histogram& histogram) {
    const auto top = static_cast<double>(std::ranges::max(histogram.counts));
    const auto bar_of = [](const Histogram& of, std::size_t bin, Color color) {
        const float from = of.step_seconds * static_cast<float>(bin);
        return mark::Box{{{from + 0.1F * of.step_seconds, 0}, {from + of.step_seconds, of.counts[bin]}}, color, 0.85F};
    };
    const float step = histogram.step_seconds;
    Chart chart{.title = "Fights of each length",
                .x = ChartAxis::numeric(0, step * static_cast<float>(histogram.counts.size()), "Fights by length, s"),
                .y = ChartAxis::numeric(0, top)};
    for (std::size_t bin = 0; bin < histogram.counts.size(); ++bin) {
        const float from = step * static_cast<float>(bin);
        chart.marks.emplace_back(bar_of(histogram, bin, palette::accent));
        chart.items.push_back({{from, 0}, {from + step, top}});
    }
    chart.hover = [histogram, step, bar_of](std::size_t bin) {
        const float from = step * static_cast<float>(bin);
        return ChartHover{fmt::format("{} fights of {} to {} s", histogram.counts[bin], from, from + step),
                          {bar_of(histogram, bin, palette::white)}};
    };
    return chart;
}

Chart sweep_chart(const Study& study, Measure measure, std::span<const float> current) {
    WD_ASSERT(study.axes.size() == 1 || study.axes.size() == 2);
    return study.axes.size() == 1 ? curve_chart(study, measure, current) : grid_chart(study, measure, current);
}

Chart ranking_chart(const Ranking& ranking) {
    const std::size_t rows = ranking.influences.size();
    double reach = 1;
    std::vector<ChartLabel> paths;
    for (const Influence& influence : ranking.influences) {
        reach = std::max({reach, -influence.wins.low, influence.wins.high});
        paths.insert(paths.begin(),
                     {printable(influence.parameter.path), is_noise(influence.wins) ? palette::faint : palette::text});
    }
    // The figures get a column to the right of the bars.
    const double right = 1.5 * reach;
    Chart chart{.title = "Change in team 1's wins, with 95% intervals",
                .x = ChartAxis::hidden(-reach, right),
                .y = ChartAxis::of_categories(std::move(paths)),
                .height = 21 * static_cast<float>(rows)};
    for (std::size_t row = 0; row < rows; ++row) {
        const Estimate& wins = ranking.influences[row].wins;
        const float y = static_cast<float>(rows - row) - 0.5F;
        chart.marks.insert(
            chart.marks.end(),
            {mark::Box{{{0, y - 0.3F}, {wins.value, y + 0.3F}},
                       color_of(wins.value > 0 ? Team::one : Team::two),
                       is_noise(wins) ? 0.4F : 1},
             mark::Line{{{wins.low, y}, {wins.high, y}}, palette::white},
             mark::Text{{right, y}, fmt::format("{:+.1f}", wins.value), palette::text, TextAlign::right}});
        chart.items.push_back({{-infinity, y - 0.5F}, {infinity, y + 0.5F}});
    }
    chart.hover = [&ranking, areas = chart.items](std::size_t row) {
        const Influence& influence = ranking.influences[row];
        return ChartHover{
            fmt::format("From {} to {}, team 1's wins change by {:.1f} to {:.1f} points, and the mean length by "
                        "{:+.1f} s.{}",
                        influence.parameter.value, influence.raised, influence.wins.low, influence.wins.high,
                        influence.length.value, is_noise(influence.wins) ? " That may be only noise." : ""),
            {mark::Box{areas[row], palette::white, 0.12F}}};
    };
    return chart;
}

} // namespace wd
