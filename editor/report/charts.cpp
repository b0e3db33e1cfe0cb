#include "editor/report/charts.hpp"

#include "editor/report/axis_marks.hpp"
#include "editor/report/cells.hpp"
#include "editor/report/shading.hpp"
#include "editor/report/svg.hpp"

namespace wd {
namespace {

constexpr Vec2 chart_size{520, 280};
constexpr Rect plot{{52, 12}, {504, 234}};

/// Draws the axes, and turns values into places.
struct Axes {
    Axes(Svg& svg, const Rect& values, std::string_view across) : shown(values) {
        shown.high = upper(shown.high, shown.low + 1e-3F);
        for (const double mark : round_marks(shown.low.y, shown.high.y, 5)) {
            const float y = at(shown.low.x, mark).y;
            svg.line({plot.low.x, y}, {plot.high.x, y}, {52, 59, 70});
            svg.label({plot.low.x - 8, y}, fmt::format("{:g}", mark), Anchor::end);
        }
        for (const double mark : round_marks(shown.low.x, shown.high.x, 7))
            svg.label({at(mark, 0).x, plot.high.y + 14}, fmt::format("{:g}", mark));
        svg.label({plot.centre().x, plot.high.y + 34}, across);
    }

    Vec2 at(double x, double y) const {
        const Vec2 share = (Vec2{x, y} - shown.low) / shown.size();
        return plot.low + plot.size() * Vec2{share.x, 1 - share.y};
    }

    Rect shown;
};

} // namespace

std::string win_chart(const std::vector<std::pair<std::string, Tally>>& bars) {
    constexpr float pitch = 84;
    Svg svg("Who wins, with 95% intervals", {chart_size.x, pitch * static_cast<float>(bars.size())});
    const auto x_of = [](double percent) { return static_cast<float>(8 + percent / 100 * (chart_size.x - 16)); };
    float top = 28;
    for (const auto& [title, tally] : bars) {
        const Estimate one = estimate(tally, Measure::team1);
        const Estimate two = estimate(tally, Measure::team2);
        svg.box({{x_of(0), top}, {x_of(100), top + 26}}, palette::faint);
        svg.box({{x_of(0), top}, {x_of(one.value), top + 26}}, color_of(Team::one));
        svg.box({{x_of(100 - two.value), top}, {x_of(100), top + 26}}, color_of(Team::two));
        svg.line({x_of(one.low), top + 33}, {x_of(one.high), top + 33}, color_of(Team::one), 4);
        svg.line({x_of(100 - two.high), top + 40}, {x_of(100 - two.low), top + 40}, color_of(Team::two), 4);
        svg.line({x_of(50), top - 4}, {x_of(50), top + 44}, palette::text);
        svg.label({x_of(0), top - 14}, fmt::format("Team 1: {:.1f}%", one.value), Anchor::start, color_of(Team::one));
        svg.label({x_of(50), top - 14}, title, Anchor::middle, palette::text);
        svg.label({x_of(100), top - 14}, fmt::format("Team 2: {:.1f}%", two.value), Anchor::end, color_of(Team::two));
        top += pitch;
    }
    return svg.finish();
}

std::string length_chart(const Tally& tally) {
    const auto [step, counts] = length_histogram(tally);
    Svg svg("Fights of each length", chart_size);
    const Axes axes(svg, {{0, 0}, {step * static_cast<float>(counts.size()), std::ranges::max(counts)}}, "seconds");
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const double from = step * static_cast<double>(index);
        svg.box(Rect::spanning(axes.at(from + step * 0.05, 0),
                               axes.at(from + step * 0.95, static_cast<double>(counts[index]))),
                palette::accent, 0.85F, fmt::format("{} fights of {} to {} s", counts[index], from, from + step));
    }
    return svg.finish();
}

std::string curve_chart(const Study& study, Measure measure) {
    const auto [low, high] = std::ranges::minmax(study.values[0]);
    double most = measure == Measure::length ? 0 : 100;
    for (const Study::Point& point : study.points) most = std::max(most, estimate(point.tally, measure).high);
    Svg svg(title_with_unit(measure), chart_size);
    const Axes axes(svg, {{low, 0}, {high, most}}, study.axes[0].path);
    std::vector<Vec2> curve;
    std::vector<Vec2> band;
    for (const Study::Point& point : study.points) {
        if (point.tally.fights == 0) continue;
        const Estimate found = estimate(point.tally, measure);
        curve.push_back(axes.at(point.values[0], found.value));
        band.insert(band.begin(), axes.at(point.values[0], found.low));
        band.push_back(axes.at(point.values[0], found.high));
    }
    const Color color = measure == Measure::team1 ? color_of(Team::one) : palette::accent;
    if (measure == Measure::team1) svg.line(axes.at(low, 50), axes.at(high, 50), palette::faint);
    svg.area(band, color, 0.25F);
    svg.line(curve, color, 2);
    for (const Vec2 point : curve) svg.ring(point, 2, color, 3);
    return svg.finish();
}

std::string grid_chart(const Study& study, Measure measure) {
    const std::size_t columns = study.values[0].size();
    const std::size_t rows = study.values[1].size();
    const Vec2 cell = plot.size() / Vec2{columns, rows};
    const Shading shading(study.points, measure);
    Svg svg(fmt::format("{}; {} goes up", title_with_unit(measure), study.axes[1].path), chart_size);
    for (std::size_t index = 0; index < study.points.size(); ++index) {
        const Study::Point& point = study.points[index];
        const std::size_t column = index / rows;
        const std::size_t row = index % rows;
        const Vec2 corner = plot.low + cell * Vec2{column, rows - 1 - row};
        const Estimate found = estimate(point.tally, measure);
        const Vec2 centre = corner + cell / 2.F;
        svg.box({corner, corner + cell}, shading(point.tally), 1,
                fmt::format("{}, {}: {}", point.values[0], point.values[1],
                            point.tally.fights > 0 ? interval(found).text : point.refusal));
        if (point.tally.fights > 0 && cell.x > 24 && cell.y > 13)
            svg.label(centre, figure(found.value, 0).text, Anchor::middle, palette::text);
        if (row == 0 && column % (1 + columns / 12) == 0)
            svg.label({centre.x, plot.high.y + 14}, format_number(point.values[0]));
        if (column == 0 && row % (1 + rows / 14) == 0)
            svg.label({plot.low.x - 8, centre.y}, format_number(point.values[1]), Anchor::end);
    }
    svg.label({plot.centre().x, plot.high.y + 34}, study.axes[0].path);
    return svg.finish();
}

std::string influence_chart(const Ranking& ranking) {
    constexpr float pitch = 22;
    constexpr float zero = 380;
    double most = 1;
    for (const Influence& influence : ranking.influences)
        most = std::max({most, -influence.wins.low, influence.wins.high});
    const auto x_of = [&](double points) { return static_cast<float>(zero + 130 * points / most); };
    Svg svg("Change in team 1's wins, with 95% intervals",
            {chart_size.x, pitch * static_cast<float>(ranking.influences.size() + 1)});
    float y = 0;
    for (const Influence& influence : ranking.influences) {
        y += pitch;
        const Estimate& wins = influence.wins;
        svg.label({zero - 140, y}, influence.parameter.path, Anchor::end);
        svg.box(Rect::spanning({zero, y - 8}, {x_of(wins.value), y + 8}),
                color_of(wins.value > 0 ? Team::one : Team::two), is_noise(wins) ? 0.4F : 1, figure(wins.value).text);
        svg.line({x_of(wins.low), y}, {x_of(wins.high), y}, palette::text);
    }
    return svg.finish();
}

} // namespace wd
