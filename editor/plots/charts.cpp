#include "editor/plots/charts.hpp"

#include "common/core/text.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/plots/plot.hpp"
#include "editor/report/shading.hpp"

#include <fmt/core.h>

#include <utility>

namespace wd {
namespace {

void explain_point(const Study& study, const Study::Point& point, Measure measure) {
    std::string words;
    for (const Override& change : overrides_for(study.parameters, point.values))
        words += fmt::format("{} = {}\n", change.path, change.value);
    const Estimate found = estimate(point.tally, measure);
    if (point.tally.fights > 0)
        words += fmt::format("{} {:.1f}{} ({:.1f} to {:.1f}) over {} fights\nClick to apply it.", title_of(measure),
                             found.value, unit_of(measure), found.low, found.high, point.tally.fights);
    tooltip(words + point.refusal);
}

std::size_t nearest_among(std::span<const float> values, float wanted) {
    return std::ranges::min_element(values, {}, [&](float value) { return std::abs(value - wanted); }) - values.begin();
}

std::optional<std::size_t> draw_curve(const Study& study, Measure measure, float present) {
    const auto [low, high] = std::ranges::minmax(study.values[0]);
    double most = measure == Measure::length ? 1 : 100;
    for (const Study::Point& point : study.points) most = std::max(most, estimate(point.tally, measure).high);
    const Plot plot("curve", {{low, 0}, {high, most}}, printable(study.axes[0].path));
    const Color color =
        measure <= Measure::team2 ? color_of(measure == Measure::team1 ? Team::one : Team::two) : palette::accent;
    if (measure <= Measure::team2)
        plot.list.AddLine(im(plot.at(low, 50)), im(plot.at(high, 50)), rgba(palette::white, 0.4F));
    if (present >= low && present <= high)
        plot.list.AddLine(im(plot.at(present, 0)), im(plot.at(present, most)), rgba(palette::accent, 0.8F));

    const Study::Point* before = nullptr;
    for (const Study::Point& point : study.points) {
        if (point.tally.fights == 0) continue;
        const Estimate to = estimate(point.tally, measure);
        const float x = point.values[0];
        if (before != nullptr) {
            const Estimate from = estimate(before->tally, measure);
            const float start = before->values[0];
            // Smoothed edges would show as seams between the pieces of the band.
            const ImDrawListFlags flags = std::exchange(plot.list.Flags, ImDrawListFlags_None);
            plot.list.AddQuadFilled(im(plot.at(start, from.high)), im(plot.at(x, to.high)), im(plot.at(x, to.low)),
                                    im(plot.at(start, from.low)), rgba(color, 0.22F));
            plot.list.Flags = flags;
            plot.list.AddLine(im(plot.at(start, from.value)), im(plot.at(x, to.value)), rgba(color), scaled(2));
        }
        plot.list.AddCircleFilled(im(plot.at(x, to.value)), scaled(3.5F), rgba(color));
        before = &point;
    }
    if (!plot.hovered()) return std::nullopt;
    const std::size_t index = nearest_among(study.values[0], plot.hovered()->x);
    const Study::Point& point = study.points[index];
    plot.list.AddCircle(im(plot.at(point.values[0], estimate(point.tally, measure).value)), scaled(7),
                        rgba(palette::white), 0, scaled(2));
    explain_point(study, point, measure);
    return plot.clicked() ? std::optional(index) : std::nullopt;
}

std::optional<std::size_t> draw_grid(const Study& study, Measure measure, std::span<const float> present) {
    const std::size_t columns = study.values[0].size();
    const std::size_t rows = study.values[1].size();
    const Plot plot("grid", {{0, 0}, {columns, rows}},
                    fmt::format("{}, and upward {}", printable(study.axes[0].path), printable(study.axes[1].path)),
                    false);
    const Vec2 cell = plot.area().size() / Vec2{columns, rows};
    const Shading shading(study.points, measure);
    std::optional<std::size_t> hovered;
    for (std::size_t index = 0; index < study.points.size(); ++index) {
        const Study::Point& point = study.points[index];
        const std::size_t column = index / rows;
        const std::size_t row = index % rows;
        const Vec2 centre = Vec2{column, row} + 0.5F;
        const Rect box = Rect::around(plot.at(centre.x, centre.y), cell / 2.F);
        plot.list.AddRectFilled(im(box.low), im(box.high), rgba(shading(point.tally)));
        if (point.tally.fights > 0 && cell.x > scaled(26) && cell.y > scaled(15))
            draw_label(plot.list, box.centre(), fmt::format("{:.0f}", estimate(point.tally, measure).value),
                       palette::white);
        if (row == 0 && column % static_cast<std::size_t>(1 + scaled(40) / cell.x) == 0)
            plot.label_below(centre.x, format_number(point.values[0]));
        if (column == 0 && row % static_cast<std::size_t>(1 + scaled(16) / cell.y) == 0)
            plot.label_beside(centre.y, format_number(point.values[1]));
        if (plot.hovered() && Rect::around(centre, 0.5F).contains(*plot.hovered())) hovered = index;
        if (hovered == index || std::ranges::equal(point.values, present))
            plot.list.AddRect(im(box.low + 1.F), im(box.high - 1.F),
                              rgba(hovered == index ? palette::white : palette::accent), 0, 0, scaled(2));
    }
    if (hovered) explain_point(study, study.points[*hovered], measure);
    return plot.clicked() ? hovered : std::nullopt;
}

} // namespace

std::optional<Team> draw_win_bar(const Tally& tally, const Tally* baseline) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float width = std::max(ImGui::GetContentRegionAvail().x, 1.F);
    const bool clicked = ImGui::InvisibleButton("wins", {width, scaled(26)});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto fill = [&](double from, double to, float top, float bottom, ImU32 color) {
        list.AddRectFilled(im(corner + Vec2{width * from / 100, scaled(top)}),
                           im(corner + Vec2{width * to / 100, scaled(bottom)}), color);
    };
    const Estimate one = estimate(tally, Measure::team1);
    const Estimate two = estimate(tally, Measure::team2);
    fill(0, 100, 2, 16, rgba(palette::faint, 0.4F));
    fill(0, one.value, 2, 16, rgba(color_of(Team::one)));
    fill(100 - two.value, 100, 2, 16, rgba(color_of(Team::two)));
    fill(one.low, one.high, 18, 21, rgba(color_of(Team::one), 0.8F));
    fill(100 - two.high, 100 - two.low, 23, 26, rgba(color_of(Team::two), 0.8F));
    fill(49.8, 50.2, 0, 26, rgba(palette::white));
    if (baseline != nullptr) {
        const Vec2 tip = corner + Vec2{width * baseline->share(baseline->wins[Team::one]), scaled(10)};
        list.AddTriangleFilled(im(tip), im(tip - Vec2{scaled(6), scaled(10)}), im(tip + Vec2{scaled(6), scaled(-10)}),
                               rgba(palette::ink));
    }
    if (!clicked) return std::nullopt;
    const float percent = 100 * (ImGui::GetMousePos().x - corner.x) / width;
    return percent < one.value ? Team::one : (percent > 100 - two.value ? Team::two : Team::neutral);
}

std::optional<std::size_t> draw_histogram(const Histogram& histogram) {
    const auto& [step, counts] = histogram;
    const Plot plot("lengths", {{0, 0}, {step * static_cast<float>(counts.size()), std::ranges::max(counts)}},
                    "Fights by length, s");
    const std::size_t hovered = plot.hovered() ? static_cast<std::size_t>(plot.hovered()->x / step) : counts.size();
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const double from = step * static_cast<double>(index);
        plot.list.AddRectFilled(im(plot.at(from + 0.1 * step, static_cast<double>(counts[index]))),
                                im(plot.at(from + step, 0)),
                                rgba(index == hovered ? palette::white : palette::accent, 0.85F));
        if (index == hovered)
            tooltip(fmt::format("{} fights of {} to {} s\nClick to watch one.", counts[index], from, from + step));
    }
    return plot.clicked() && hovered < counts.size() ? std::optional(hovered) : std::nullopt;
}

std::optional<std::size_t> draw_sweep(const Study& study, Measure measure, std::span<const float> present) {
    return study.axes.size() == 1 ? draw_curve(study, measure, present[0]) : draw_grid(study, measure, present);
}

std::optional<std::size_t> draw_ranking(const Ranking& ranking) {
    double most = 1;
    for (const Influence& influence : ranking.influences)
        most = std::max({most, -influence.wins.low, influence.wins.high});
    std::optional<std::size_t> clicked;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (std::size_t index = 0; index < ranking.influences.size(); ++index) {
        const auto& [parameter, raised, wins, length, fights] = ranking.influences[index];
        const ScopedId id(index);
        const Vec2 end =
            vec(ImGui::GetCursorScreenPos()) + Vec2{ImGui::GetContentRegionAvail().x, ImGui::GetFontSize() / 2};
        const float half = std::min(scaled(70), ImGui::GetContentRegionAvail().x / 8);
        ImGui::BeginGroup();
        if (plain_selectable(printable(parameter.path), false, is_noise(wins) ? palette::faint : palette::text))
            clicked = index;
        const auto at = [&](double points, float down) {
            return im(end + Vec2{half * (points / most - 1) - scaled(46), scaled(down)});
        };
        list.AddRectFilled(at(std::min(wins.value, 0.), -6), at(std::max(wins.value, 0.), 6),
                           rgba(color_of(wins.value > 0 ? Team::one : Team::two), is_noise(wins) ? 0.4F : 1));
        list.AddLine(at(wins.low, 0), at(wins.high, 0), rgba(palette::white));
        draw_label(list, end, fmt::format("{:+.1f}", wins.value), palette::text, {1, 0.5F});
        ImGui::EndGroup();
        tooltip(fmt::format("From {} to {}, team 1's wins change by {:.1f} to {:.1f} points, and the mean length by "
                            "{:+.1f} s.{}\nClick to sweep it.",
                            parameter.value, raised, wins.low, wins.high, length.value,
                            is_noise(wins) ? " That may be only noise." : ""));
    }
    return clicked;
}

} // namespace wd
