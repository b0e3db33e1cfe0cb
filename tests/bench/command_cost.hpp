#pragma once

#include "common/core/error.hpp"
#include "common/core/text.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/process.hpp"

namespace wd {

struct Cost {
    double seconds;
    double mebibytes; ///< At its peak.
    Outcome outcome;
};

/// Of a whole process, run in that folder within 1 GiB of memory.
inline Cost cost_of(Words command, const TempFolder& folder) {
    if (command[0].starts_with("wizard-")) command[0] = data_folder() / "../../bin" / command[0];
    command.insert(
        command.begin(),
        {"bash", "-c",
         R"(ulimit -v 1048576; a=$EPOCHREALTIME; command time -qo peak -f %M "$@"; s=$?; echo $a $EPOCHREALTIME >span; exit $s)",
         "-"});
    Outcome outcome = run_command(command, {"QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8"}, folder.path());
    const std::string span = read_file(folder / "span");
    const std::vector<std::string_view> times = split(span, ' ');
    return {parse_number<double>(times[1]).value() - parse_number<double>(times[0]).value(),
            parse_number<double>(read_file(folder / "peak")).value() / 1024, std::move(outcome)};
}

/// The middle one by time, of several runs that must all succeed.
inline Cost usual_cost_of(const Words& command, const TempFolder& folder, int runs = 5) {
    std::vector<Cost> costs;
    for (; runs > 0; --runs)
        if (costs.emplace_back(cost_of(command, folder)).outcome.status != 0)
            fail("{}: {}", joined(command, " "), costs.back().outcome.messages);
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[costs.size() / 2];
}

} // namespace wd
