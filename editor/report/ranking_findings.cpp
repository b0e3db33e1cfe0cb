#include "editor/report/cells.hpp"
#include "editor/report/findings.hpp"
#include "editor/report/lab_charts.hpp"
#include "editor/report/svg.hpp"
#include "editor/report/tally_json.hpp"

namespace wd {

Findings findings_of(const Experiment& experiment, const Ranking& ranking) {
    Sheet shown{header({"Value", "From", "To", "Team 1's wins, points", "95% interval", "Mean length, s", ""})};
    Sheet sheet{header({"path", "from", "to", "fights", "team1_change", "team1_low", "team1_high", "length_change",
                        "length_low", "length_high"})};
    JsonWriter json;
    json.begin_object().key("screened").whole(static_cast<std::int64_t>(ranking.screened)).key("values").begin_list();
    for (const auto& [parameter, raised, wins, length, fights] : ranking.influences) {
        shown.push_back({{parameter.path},
                         exact(parameter.value),
                         exact(raised),
                         figure(wins.value),
                         interval(wins),
                         figure(length.value),
                         {is_noise(wins) ? "may be noise" : ""}});
        sheet.push_back({{parameter.path}, exact(parameter.value), exact(raised), figure(fights, 0)});
        for (const double value : {wins.value, wins.low, wins.high, length.value, length.low, length.high})
            sheet.back().push_back(figure(value, 2));
        json.begin_object()
            .key("path")
            .text(parameter.path)
            .key("from")
            .number(parameter.value)
            .key("to")
            .number(raised);
        json.key("fights").whole(fights);
        write_estimate(json, "team1_change", wins);
        write_estimate(json, "length_change", length);
        json.end_object();
    }
    return {.title = experiment.title,
            .summary = {describe(experiment),
                        fmt::format("Each of {} values was raised by a quarter. These changed the most.",
                                    ranking.screened)},
            .tables = {{"What matters most", shown}},
            .sheet = sheet,
            .json = json.end_list().end_object().take_line(),
            .charts = to_svg(ranking_chart(ranking)),
            .content = experiment.content()};
}

} // namespace wd
