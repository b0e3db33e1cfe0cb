#include "common/content/field_ref.hpp"
#include "editor/report/cells.hpp"
#include "editor/report/findings.hpp"
#include "editor/report/lab_charts.hpp"
#include "editor/report/svg.hpp"
#include "editor/report/tally_json.hpp"

namespace wd {
namespace {

std::string tuning_json(const Tuning& tuning, const Content& content) {
    constexpr std::array verdicts{"already_met", "reached", "out_of_reach", "stopped"};
    JsonWriter json;
    json.begin_object().key("verdict").text(verdicts[static_cast<std::size_t>(tuning.verdict)]);
    json.key("fights").whole(tuning.fights).key("seed").text(std::to_string(tuning.seed));
    write_remarks(json, tuning.remarks);
    json.key("values").begin_list();
    for (std::size_t index = 0; index < tuning.parameters.size(); ++index) {
        json.begin_object()
            .key("path")
            .text(tuning.parameters[index].path)
            .key("from")
            .number(tuning.parameters[index].value);
        json.key("to").number(tuning.values[index]).end_object();
    }
    write_tally(json.end_list().key("before").begin_object(), tuning.before, content);
    write_tally(json.end_object().key("after").begin_object(), tuning.after, content);
    return json.end_object().end_object().take_line();
}

} // namespace

std::string verdict_on(const Tuning& tuning) {
    switch (tuning.verdict) {
    case Tuning::Verdict::already_met:
        return fmt::format("The level meets the goals as it is, over {} fresh fights on seed {}.", tuning.after.fights,
                           tuning.seed);
    case Tuning::Verdict::reached:
        return fmt::format("The goals are met, over {} fresh fights on seed {}.", tuning.after.fights, tuning.seed);
    case Tuning::Verdict::out_of_reach: return "The goals are out of reach within these bounds. This came nearest.";
    default: return "It was stopped. This is the best so far, and is not confirmed.";
    }
}

Findings findings_of(const Experiment& experiment, const Tuning& tuning) {
    Sheet values{header({"Value", "Before", "After"})};
    Sheet sheet{header({"what", "before", "after", "after_low", "after_high"})};
    for (std::size_t index = 0; index < tuning.parameters.size(); ++index) {
        values.push_back(
            {{tuning.parameters[index].path}, exact(tuning.parameters[index].value), exact(tuning.values[index])});
        sheet.emplace_back(values.back()).resize(sheet.front().size());
    }
    Sheet goals{header({"Goal", "Before", "After", "95% interval", ""})};
    for (const Goal& goal : tuning.goals) {
        const double before = estimate(tuning.before, goal.measure).value;
        const Estimate after = estimate(tuning.after, goal.measure);
        goals.push_back({{describe(goal)},
                         figure(before),
                         figure(after.value),
                         interval(after),
                         {goal.is_met(tuning.after) ? "met" : "missed"}});
        sheet.push_back({{std::string(word_for(goal.measure))},
                         figure(before, 2),
                         figure(after.value, 2),
                         figure(after.low, 2),
                         figure(after.high, 2)});
    }
    const SharedContent content = experiment.content_of(tuning.level);
    return {.title = experiment.title,
            .summary = {fmt::format("{} fights. {}", tuning.fights, describe(experiment)), verdict_on(tuning)},
            .remarks = tuning.remarks,
            .tables = {{"Values", values}, {"Goals", goals}},
            .sheet = sheet,
            .json = tuning_json(tuning, *content),
            .charts = to_svg(win_chart(tuning.before, nullptr, "Who wins before")) +
                      to_svg(win_chart(tuning.after, nullptr, "Who wins after")) +
                      to_svg(length_chart(length_histogram(tuning.after))),
            .content = content};
}

} // namespace wd
