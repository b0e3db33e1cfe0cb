#include "common/core/command_line.hpp"
#include "tests/bench/report.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace wd {
namespace {

void print_line(const std::string& what, double figure, const std::string& verdict, const std::string& detail) {
    fmt::print("{:<56}{:>9.3f}  {:<20}{}\n", what, figure, verdict, detail);
    std::fflush(stdout);
}

} // namespace

double median_of(int runs, const std::function<double()>& measure) {
    std::vector<double> figures(runs);
    std::ranges::generate(figures, measure);
    std::ranges::sort(figures);
    return figures[figures.size() / 2];
}

void Report::at_least(const std::string& what, double figure, double goal, const std::string& detail) {
    all_met = all_met && figure >= goal;
    print_line(what, figure, fmt::format("{} >= {:.3g}", figure >= goal ? "met" : "MISSED", goal), detail);
}

void Report::at_most(const std::string& what, double figure, double goal, const std::string& detail) {
    all_met = all_met && figure <= goal;
    print_line(what, figure, fmt::format("{} <= {:.4g}", figure <= goal ? "met" : "MISSED", goal), detail);
}

void Report::note(const std::string& what, double figure, const std::string& detail) {
    print_line(what, figure, "", detail);
}

} // namespace wd

int main(int argc, char** argv) {
    std::string part;
    return wd::run_program("wd-bench", "Measures the speed goals, and exits with 1 if one is missed.", argc, argv,
                           [&](wd::CommandLine line) {
                               line.text("PART", part,
                                         "Only simulation, editing, lab, window, frame, network, files or calls");
                               line.action([&] {
                                   wd::Report report;
                                   if (part.empty() || part == "simulation") wd::bench_simulation(report);
                                   if (part.empty() || part == "editing") wd::bench_editing(report);
                                   if (part.empty() || part == "lab") wd::bench_lab(report);
                                   if (part.empty() || part == "window") wd::bench_window(report);
                                   if (part.empty() || part == "frame") wd::bench_frame(report);
                                   if (part.empty() || part == "network") wd::bench_network(report);
                                   if (part.empty() || part == "files") wd::bench_files(report);
                                   if (part.empty() || part == "calls") wd::bench_calls();
                                   return report.all_met ? 0 : 1;
                               });
                           });
}
