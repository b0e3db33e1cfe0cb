#include "editor/report/lab_charts.hpp"
#include "editor/report/svg.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

/// A chart in a frame of 520 by 280 pixels.
struct FramedChart {
    explicit FramedChart(Chart shown) : chart(std::move(shown)) {}

    std::optional<std::size_t> item_over(Vec2 position) const { return layout.item_at(layout.to_pixels(position)); }

    Chart chart;
    Svg svg{"", {520, 280}};
    ChartLayout layout{chart, svg, {{0, 0}, {520, 280}}, 1};
};

Study study_along(std::vector<ParameterBounds> axes) { return {{.pack = open_field("standard")}, std::move(axes)}; }

TEST(Chart, TheWinBarsItemsAreTheOutcomes) {
    Tally tally(*content_of(open_field("standard")));
    tally.fights = 10;
    tally.wins = {{2, 5, 3}};
    const FramedChart wins(win_chart(tally));
    for (const auto& [percent, team] :
         {std::pair{0.F, Team::one}, {49, Team::one}, {60, Team::neutral}, {100, Team::two}})
        EXPECT_EQ(all_teams[wins.item_over({percent, 10}).value()], team) << percent;
    EXPECT_THAT(to_svg(wins.chart), HasSubstr("Team 2: 30.0%"));
}

TEST(Chart, ABinTakesTheMouseOverItsWholeColumnAndHasTheSameTooltipInAReport) {
    const FramedChart lengths(length_chart({5, {1, 0, 40}}));
    EXPECT_EQ(lengths.item_over({7, 39}), 1U);
    EXPECT_EQ(lengths.item_over({15, 0}), 2U);
    EXPECT_EQ(lengths.layout.item_at({5, 100}), std::nullopt);
    EXPECT_EQ(lengths.chart.hover(2).tooltip, "40 fights of 10 to 15 s");
    EXPECT_THAT(to_svg(lengths.chart), HasSubstr("<title>40 fights of 10 to 15 s</title>"));
}

TEST(Chart, ACurveGivesTheNearestPointWhicheverWayItRuns) {
    for (const auto& [from, to] : {std::pair{100.F, 300.F}, {300, 100}}) {
        const Study study = study_along({{"wizard.health", from, to, 3}});
        const FramedChart curve(sweep_chart(study, Measure::team1));
        for (const auto& [mouse, nearest] : {std::pair{100.F, 100.F}, {149, 100}, {151, 200}, {300, 300}})
            EXPECT_EQ(study.points[curve.item_over({mouse, 50}).value()].values[0], nearest) << mouse;
    }
}

TEST(Chart, AHeatMapGivesThePointOfACellAndAnUnplayableOneTakesNoClick) {
    Study study = study_along({{"wizard.health", 100, 300, 3}, {"wizard.speed", 50, 60, 2}});
    study.points[4].refusal = "too slow";
    const FramedChart grid(sweep_chart(study, Measure::length));
    EXPECT_THAT(study.points[grid.item_over({2.5F, 1.5F}).value()].values, testing::ElementsAre(300, 60));
    EXPECT_TRUE(grid.chart.hover(5).is_clickable);
    EXPECT_FALSE(grid.chart.hover(4).is_clickable);
    EXPECT_EQ(grid.chart.hover(4).tooltip, "wizard.health = 300\nwizard.speed = 50\ntoo slow");
}

TEST(Chart, ARankingsRowsRunDownwardAndTakeTheMouseOverTheirNames) {
    const Ranking ranking{
        {{.parameter = {"first"}, .wins = {9, 5, 13}}, {.parameter = {"second"}, .wins = {-1, -3, 1}}}};
    const FramedChart rows(ranking_chart(ranking));
    EXPECT_EQ(rows.layout.item_at({2, 10}), 0U);
    EXPECT_EQ(rows.layout.item_at({518, 270}), 1U);
    EXPECT_THAT(rows.chart.hover(1).tooltip, HasSubstr("only noise"));
}

TEST(Chart, AChartWithNothingToShowHasOnlyFiniteNumbers) {
    const Ranking none;
    const Study unplayed = study_along({{"wizard.health", 100, 300, 3}});
    const Chart one_large_value{.x = ChartAxis::numeric(1e6, 1e6), .marks = {mark::Dot{{1e6, 0}, palette::white}}};
    for (const Chart& chart :
         {ranking_chart(none), length_chart({5, {0}}), sweep_chart(unplayed, Measure::length), one_large_value})
        EXPECT_THAT(to_svg(chart), testing::Not(testing::ContainsRegex("[\" ,-](nan|inf)"))) << chart.title;
}

} // namespace
} // namespace wd
