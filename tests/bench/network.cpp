#include "common/core/text.hpp"
#include "common/net/server/server.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/json_line.hpp"
#include "tests/support/running_server.hpp"

#include <csignal>
#include <thread>

namespace wd {

void bench_network(Report& report) {
    {
        const RunningServer server({"--level", "crossing"});
        const std::string output = run_command(server.bots(20, 60)).output;
        const JsonLine told(output);
        report.at_most("A duellist's traffic down, kB/s", told.number("bytes_down_per_second") / 1000, 2.4);
        report.at_most("A duellist's traffic up, kB/s", told.number("bytes_up_per_second") / 1000, 2.4);
        report.at_most("The mean snapshot, bytes", told.number("mean_snapshot_bytes"), 16);
    }
    constexpr int seconds = 45;
    constexpr int settling = 8;
    RunningServer server({"--level", "crossing"});
    const double empty = server.process.resident_kib();
    Process bots(server.bots(1000, seconds));
    std::this_thread::sleep_for(std::chrono::seconds(settling));
    const double cpu_before = server.process.cpu_seconds();
    std::this_thread::sleep_for(std::chrono::seconds(seconds - settling - 1));
    const double load = (server.process.cpu_seconds() - cpu_before) / (seconds - settling - 1);
    const double memory = server.process.resident_kib() - empty;
    bots.wait();
    server.process.signal(SIGTERM);
    server.process.wait();

    const std::string output = bots.output();
    const JsonLine told(output);
    const double ticks = std::stod(rest_of_line(server.process.messages(), "stopped after "));
    const double lifetime = std::stod(rest_of_line(server.process.messages(), "ticks in "));
    // The server also ran idle before and after the bots. Every tick that it lost is charged to their time.
    const double loaded_ticks = ticks - ticks_per_second * (lifetime - seconds);
    const double late = std::stod(rest_of_line(server.process.messages(), "of which "));
    report.at_least("Clients that keep a seat", told.number("connected") - told.number("dropped"), 1000);
    report.at_most("Until all are admitted, s", told.number("seconds_to_admit"), 5);
    report.at_least("500 duels: ticks a second", loaded_ticks / seconds, 59.5,
                    fmt::format("{:.0f}% of a core", 100 * load));
    report.at_most("500 duels: ticks that begin a tick late, %", 100 * late / loaded_ticks, 1);
    report.at_most("500 duels: KiB for each", memory / 500, 256);
}

} // namespace wd
