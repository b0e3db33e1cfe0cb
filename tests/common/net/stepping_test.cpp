#include "common/content/storage.hpp"
#include "common/net/server/local_server.hpp"
#include "common/net/transport/memory.hpp"
#include "common/net/transport/udp.hpp"
#include "common/replay/replay.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

// A server and its clients in one frame loop, as solo play has them.
namespace wd {
namespace {

/// In the order of the match screen's frame.
void play_frame(LocalServer& server, Client& client, float seconds, const std::function<Input()>& steer) {
    client.poll(seconds);
    client.play(seconds, steer);
    server.advance(seconds);
}

TEST(Stepping, AWholeSoloMatchIsPlayedAndRecordedOnOneThread) {
    const TempFolder folder;
    Match result;
    {
        LocalServer server({.levels = {serve(shipped("crossing"), "level")},
                            .seed = 1,
                            .room = {.against_bots = true, .replays = ReplayFolder{folder.path()}}});
        Client client({.dial = server.dial(), .request = {.readiness = Readiness::once}});
        Autopilot pilot({}, 1);
        Random frame_times(1);
        for (float played = 0; client.view().match.phase != Phase::match_over;) {
            const float seconds = frame_times.between(0.004F, 0.1F);
            play_frame(server, client, seconds, [&] { return pilot.steer(client); });
            played += seconds;
            ASSERT_LT(played, 1800);
            ASSERT_EQ(client.failure(), "");
            ASSERT_FALSE(client.is_lagging());
            ASSERT_EQ(thread_count_of(::getpid()), 1);
        }
        result = client.view().match;
    }
    EXPECT_NE(result.winner, Team::neutral);
    const std::vector<Path> replays = files_in(folder.path(), replay_ending);
    ASSERT_EQ(replays.size(), 1U);
    EXPECT_EQ(Replay(replays[0]).match().wins, result.wins);
}

TEST(Stepping, TheMatchFollowsTheFrameTimesAndLosesTheRestOfAStall) {
    LocalServer server({.levels = {serve(with_changes(open_field("standard"), {"team2.wizard.speed=0"}), "level")},
                        .room = {.against_bots = true}});
    Client client({.dial = server.dial()});
    const auto ticks_in = [&](int frames, float seconds) {
        const Tick before = client.view().tick;
        for (; frames > 0; --frames) play_frame(server, client, seconds, [] { return Input{}; });
        client.poll(0);
        return client.view().tick - before;
    };
    ticks_in(20, to_seconds(1));
    ASSERT_TRUE(client.is_playing());

    EXPECT_NEAR(ticks_in(144, 1.F / 144), ticks_per_second, snapshot_interval);
    EXPECT_NEAR(ticks_in(8, 1.F / 8), ticks_per_second, snapshot_interval);
    EXPECT_EQ(ticks_in(1000, 0), 0);
    EXPECT_NEAR(ticks_in(10, 0.5F), 10 * max_ticks_per_frame, snapshot_interval);
    EXPECT_FALSE(client.is_lagging());
}

TEST(Stepping, ClientsOfTwoListenersShareARoom) {
    Server server({.levels = {serve(open_field("standard"), "level")}});
    Client local({.dial = server.listen<MemoryListener>().dial(), .request = {.name = "Ada"}});
    const std::uint16_t port = server.listen<UdpListener>(Address{"127.0.0.1", 0}).port();
    Client remote({.dial = dial_over_udp({"127.0.0.1", port}), .request = {.name = "Bo"}});
    ASSERT_TRUE(eventually([&] {
        server.tick();
        local.poll(0);
        remote.poll(0);
        return local.view().tick > 0 && remote.view().tick > 0;
    }));
    EXPECT_EQ(local.roster().seats[remote.seat()].name, "Bo");
    EXPECT_EQ(remote.roster().seats[local.seat()].name, "Ada");
}

TEST(Stepping, DiallingAServerThatIsGoneGivesAClosedConnection) {
    const Dial dial = MemoryListener().dial();
    EXPECT_FALSE(dial()->is_open());
}

} // namespace
} // namespace wd
