#include "common/content/json.hpp"
#include "common/net/server/local_server.hpp"
#include "tests/support/party.hpp"
#include "tests/support/running_server.hpp"

#include <gmock/gmock.h>

#include <csignal>

// What `./run verify threads` gives ThreadSanitizer to watch, beside the lab's batches and the check of an upload.
namespace wd {
namespace {

using testing::HasSubstr;

TEST(Threads, AHostingServerIsJoinedAndEditedFromAnother) {
    LocalServer server({.levels = {serve(open_field(), "level")}, .room = {.against_bots = true}}, {"127.0.0.1", 0});
    Client client({.dial = server.dial()});
    for (int speed = 50; speed < 55; ++speed) {
        server.post([level = serve(with_changes(open_field(), {fmt::format("wizard.speed={}", speed)}), "edit")](
                        Server& own) { own.edit_level(level); });
        ASSERT_TRUE(eventually([&] {
            client.poll(0.01F);
            client.play(0.01F, [] { return Input{.move_x = 9000}; });
            return client.is_playing() && client.content().shared().wizard.speed == static_cast<float>(speed);
        }));
    }
}

TEST(Threads, AServerListsItsRoomsAndPicksUpAChangedFile) {
    const TempFolder folder;
    Level level = open_field().level;
    level.name = "Quick";
    RunningServer server({"--level", folder.write("a.level.json", to_json(level))});
    const Process bots(server.bots(3, 60));
    const auto rooms = [&] { return run_command({"wizard-tool", "rooms", "--connect", server.address()}).output; };
    ASSERT_TRUE(eventually([&] { return std::ranges::count(rooms(), '\n') == 2; })) << rooms();
    EXPECT_THAT(rooms(), testing::AllOf(HasSubstr("2/2"), HasSubstr("1/2  lobby     Quick")));

    folder.write("a.level.json", "{");
    EXPECT_TRUE(
        eventually([&] { return server.process.messages().find("the level stays as it was") != std::string::npos; }));
    level.name = "Changed";
    folder.write("a.level.json", to_json(level));
    EXPECT_TRUE(eventually([&] { return rooms().find("1/2  lobby     Changed") != std::string::npos; })) << rooms();
    server.process.signal(SIGTERM);
    EXPECT_EQ(server.process.wait(), 0) << server.process.messages();
}

} // namespace
} // namespace wd
