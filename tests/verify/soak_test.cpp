#include "common/content/json.hpp"
#include "tests/support/json_line.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/running_server.hpp"
#include "tests/support/stage.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>
#include <malloc.h>

#include <csignal>
#include <list>
#include <thread>

namespace wd {
namespace {

TEST(Soak, AServerRunsHalfAnHourWithPlayersComingAndGoing) {
    const TempFolder replays;
    RunningServer server({"--level", "crossing", "watchtower", "sandbar", "three-roads", "--record", replays.path(),
                          "--record-budget", "128"});
    Random random(1);
    std::list<Process> crowds;
    std::array<double, 6> peaks{};
    for (std::size_t period = 0; period < 180; ++period) {
        // Every ten seconds ten players come. Ten others say goodbye, or just vanish.
        crowds.emplace_back(server.bots(10, 3600));
        if (crowds.size() > 10) {
            const auto leaving = std::next(crowds.begin(), random.below(5));
            leaving->signal(period % 2 == 0 ? SIGTERM : SIGKILL);
            crowds.erase(leaving);
        }
        std::this_thread::sleep_for(std::chrono::seconds(10));
        ASSERT_FALSE(server.process.wait(0)) << server.process.messages();
        peaks[period / 30] = std::max(peaks[period / 30], server.process.resident_kib() / 1024);
    }
    fmt::print("    Its peak in each five minutes, MiB: {:.1f}\n", fmt::join(peaks, ", "));
    EXPECT_LT(peaks[5], 1.2 * peaks[2]);
    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(), 0);
    const std::string log = server.process.messages();
    fmt::print("    {} lines of log; it stopped {}\n", std::ranges::count(log, '\n'), rest_of_line(log, "stopped "));
}

/// The history is unlimited, and so grows; nothing else may.
TEST(Soak, AHundredThousandRandomEditsLeaveNoMemoryBehind) {
    Random random(1);
    std::size_t after_first = 0;
    for (int sitting = 0; sitting < 100; ++sitting) {
        {
            const Pack original = shipped(sitting % 2 == 0 ? "crossing" : "three-roads");
            Document document({original});
            for (int action = 0; action < 1000; ++action) {
                error_of([&] { random_command(document, random); });
                document.problems();
            }
            document.go_to(0);
            ASSERT_EQ(document.pack(), original);
        }
        if (sitting == 0) after_first = mallinfo2().uordblks;
    }
    EXPECT_LT(mallinfo2().uordblks, after_first + 300'000);
}

} // namespace
} // namespace wd
