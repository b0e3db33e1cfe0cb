#include "common/content/field_ref.hpp"
#include "editor/report/cells.hpp"
#include "editor/report/findings.hpp"
#include "editor/report/lab_charts.hpp"
#include "editor/report/svg.hpp"
#include "editor/report/tally_json.hpp"

namespace wd {
namespace {

std::string study_json(const Study& study) {
    JsonWriter json;
    json.begin_object().key("seconds").rounded(study.seconds, 6);
    if (study.axes.empty()) {
        write_tally(json, study.points.front().tally, *study.content);
        return json.end_object().take_line();
    }
    write_remarks(json, study.remarks);
    json.key("vary").begin_list();
    for (const ParameterBounds& axis : study.axes) json.text(axis.path);
    json.end_list().key("points").begin_list();
    for (const Study::Point& point : study.points) {
        json.begin_object().key("values").begin_list();
        for (const float value : point.values) json.number(value);
        json.end_list();
        if (point.refusal.empty())
            write_tally(json, point.tally, *study.content);
        else
            json.key("unplayable").text(point.refusal);
        json.end_object();
    }
    return json.end_list().end_object().take_line();
}

/// Calls `visit(key, title, usage)` for everything that can do damage.
template <class Visit> void each_usage(const Tally& tally, const Content& content, const Visit& visit) {
    for (std::size_t index = 0; index < tally.spells.size(); ++index)
        visit("spells." + content.shared().spells[index].id, content.shared().spells[index].id, tally.spells[index]);
    for (std::size_t index = 0; index < tally.turrets.size(); ++index)
        visit(fmt::format("turrets.{}", index), turret_title(content.level(), index), tally.turrets[index]);
    for (const std::size_t row : minions_in_play(content))
        visit("minions." + content.shared().minions[row].id, content.shared().minions[row].id + " (minions)",
              tally.minions[row]);
    for (const std::size_t row : monsters_in_play(content))
        visit("monsters." + content.shared().monsters[row].id, content.shared().monsters[row].id + " (monsters)",
              tally.monsters[row]);
}

/// A row for each point that was played or cannot be, starting with its values. `fill` adds the figures. A sweep's
/// rows end with why the point cannot be played.
template <class Fill>
Sheet rows_of(const Study& study, const std::vector<Cell>& titles, const Cell& refusal_title, const Fill& fill) {
    Sheet rows(1);
    for (const ParameterBounds& axis : study.axes) rows[0].push_back({axis.path});
    rows[0].insert(rows[0].end(), titles.begin(), titles.end());
    const std::size_t figures = rows[0].size();
    if (!study.axes.empty()) rows[0].push_back(refusal_title);
    for (const Study::Point& point : study.points) {
        if (point.tally.fights == 0 && point.refusal.empty()) continue;
        std::vector<Cell>& row = rows.emplace_back();
        std::ranges::transform(point.values, std::back_inserter(row), exact);
        row.push_back(figure(static_cast<double>(point.tally.fights), 0));
        if (point.refusal.empty()) fill(row, point.tally);
        row.resize(figures, {"", true});
        if (!study.axes.empty()) row.push_back({point.refusal.empty() ? "" : "unplayable: " + point.refusal});
    }
    return rows;
}

Sheet sheet_of(const Study& study) {
    std::vector<Cell> titles{{"fights"}};
    for (const Measure measure : all_measures)
        for (const char* const end : {"", "_low", "_high"}) titles.push_back({std::string(word_for(measure)) + end});
    each_usage(Tally(*study.content), *study.content, [&](const std::string& key, const std::string&, const Usage&) {
        for (const char* const end : {".uses", ".hit_rate", ".damage_share"}) titles.push_back({key + end});
    });
    return rows_of(study, titles, {"problem"}, [&](std::vector<Cell>& row, const Tally& tally) {
        for (const Measure measure : all_measures) {
            const Estimate found = estimate(tally, measure);
            for (const double value : {found.value, found.low, found.high}) row.push_back(figure(value, 2));
        }
        each_usage(tally, *study.content, [&](const std::string&, const std::string&, const Usage& usage) {
            row.insert(row.end(),
                       {figure(tally.share(usage.uses), 3), figure(100 * Tally::ratio(usage.landed, usage.uses), 2),
                        figure(100 * Tally::ratio(usage.damage_hundredths, tally.damage_hundredths), 2)});
        });
    });
}

void add_batch(Findings& findings, const Tally& tally) {
    findings.summary.push_back(verdict_on(tally));
    Sheet results{header({"", "Figure", "95% interval"})};
    for (const Measure measure : all_measures) {
        const Estimate found = estimate(tally, measure);
        results.push_back({{title_with_unit(measure)}, figure(found.value), interval(found)});
    }
    Sheet usages{header({"In each fight", "Casts", "Hit rate, %", "Damage", "Share of damage, %"})};
    each_usage(tally, *findings.content, [&](const std::string&, const std::string& title, const Usage& usage) {
        usages.push_back({{title},
                          figure(tally.share(usage.uses), 2),
                          usage.landed > 0 ? figure(100 * Tally::ratio(usage.landed, usage.uses)) : Cell{"", true},
                          figure(tally.share(usage.damage_hundredths) / 100),
                          figure(100 * Tally::ratio(usage.damage_hundredths, tally.damage_hundredths))});
    });
    findings.tables = {{"Results", results}, {"Spells, turrets and creatures", usages}};
    findings.charts = to_svg(win_chart(tally)) + to_svg(length_chart(length_histogram(tally)));
}

void add_sweep(Findings& findings, const Study& study) {
    const auto fill = [](std::vector<Cell>& row, const Tally& tally) {
        const Estimate one = estimate(tally, Measure::team1);
        row.insert(row.end(), {figure(one.value), interval(one)});
        for (const Measure measure : {Measure::team2, Measure::draws, Measure::length})
            row.push_back(figure(estimate(tally, measure).value));
    };
    findings.tables = {{"Points", rows_of(study,
                                          header({"Fights", "Team 1 wins, %", "95% interval", "Team 2 wins, %",
                                                  "Draws, %", "Median length, s"}),
                                          {""}, fill)}};
    findings.remarks = study.remarks;
    for (const Study::Point& point : study.points) {
        Names values;
        std::ranges::transform(point.values, std::back_inserter(values), format_number);
        if (!point.refusal.empty())
            findings.summary.push_back(
                fmt::format("It cannot be played at {}: {}", joined(values, ", "), point.refusal));
    }
    if (study.axes.size() > 2) return;
    for (const Measure measure : {Measure::team1, Measure::length})
        findings.charts += to_svg(sweep_chart(study, measure));
}

} // namespace

std::string verdict_on(const Tally& tally) {
    if (const std::optional<Team> team = favourite(tally))
        return fmt::format("Team {} has the edge.", number_of(*team));
    return "No lead beyond luck.";
}

std::string turret_title(const Level& level, std::size_t index) {
    const Turret& turret = level.turrets[index];
    return turret.name.empty() ? fmt::format("Turret {} ({}, team {})", index, turret.type, number_of(turret.team))
                               : turret.name;
}

Findings findings_of(const Study& study) {
    std::int64_t fights = 0;
    for (const Study::Point& point : study.points) fights += point.tally.fights;
    Findings findings{.title = study.experiment.title,
                      .summary = {fmt::format("{} fights{}. {}", fights,
                                              study.seconds > 0 ? fmt::format(" in {:.2f} s", study.seconds) : "",
                                              describe(study.experiment))},
                      .sheet = sheet_of(study),
                      .json = study_json(study),
                      .content = study.content,
                      .heat = study.heat};
    if (study.axes.empty())
        add_batch(findings, study.points.front().tally);
    else
        add_sweep(findings, study);
    return findings;
}

} // namespace wd
