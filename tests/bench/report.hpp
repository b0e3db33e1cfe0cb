#pragma once

#include <chrono>
#include <functional>
#include <string>

namespace wd {

inline double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Machines are noisy, so each figure is the middle one of several runs.
double median_of(int runs, const std::function<double()>& measure);

/// Prints a line for each goal, and remembers whether all were met.
class Report {
public:
    void at_least(const std::string& what, double figure, double goal, const std::string& detail = "");
    void at_most(const std::string& what, double figure, double goal, const std::string& detail = "");
    static void note(const std::string& what, double figure, const std::string& detail = "");

    bool all_met = true;
};

void bench_simulation(Report& report);
void bench_editing(Report& report);
void bench_lab(Report& report);
void bench_window(Report& report);
void bench_frame(Report& report);
void bench_network(Report& report);
void bench_files(Report& report);
void bench_calls();

} // namespace wd
