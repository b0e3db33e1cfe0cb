#include "common/net/client.hpp"
#include "common/net/playback.hpp"
#include "common/net/server.hpp"
#include "tests/support/process.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

/// A server and its players, all ticked by the test.
struct Party {
    explicit Party(ServerOptions options, const Pack& pack = shipped("crossing"))
        : server([&] {
              options.levels = {serve(pack, "level")};
              return std::move(options);
          }()) {}

    Client& join(Credentials credentials = {"Player"}) {
        ConnectionPair link = connect_in_memory();
        if (server.port() != 0)
            link.client = connect_over_udp({"127.0.0.1", server.port()});
        else
            server.admit(std::move(link.server));
        Client& client = clients.emplace_back(std::move(link.client), std::move(credentials));
        EXPECT_TRUE(eventually([&] {
            run(1);
            return client.is_playing() || !client.failure().empty();
        }));
        return client;
    }

    void run(int ticks, const Input& input = {}) {
        for (; ticks > 0; --ticks) {
            server.tick();
            for (Client& client : clients) {
                client.poll(0);
                if (client.is_playing()) client.send(input);
            }
        }
    }

    Server server;
    std::list<Client> clients;
};

TEST(Room, WaitsForAnOpponentAndSendsEachTeamOnlyItsView) {
    Party party({.listen_on = Address{"127.0.0.1", 0}});
    const Client& host = party.join({"Host"});
    party.run(300);
    EXPECT_TRUE(host.roster().waiting);
    EXPECT_EQ(host.view().tick, 0);

    const Client& guest = party.join({"Guest\x1b[2J"});
    EXPECT_TRUE(eventually([&] {
        party.run(10);
        return host.view().match.phase == Phase::fighting && guest.view().match.phase == Phase::fighting;
    }));
    EXPECT_EQ(guest.content().level().trees, shipped("crossing").level.trees);
    EXPECT_EQ(guest.content().level().notes, "");
    EXPECT_EQ(guest.self().team, Team::two);
    EXPECT_TRUE(guest.view().enemies.empty());
    EXPECT_EQ(host.roster().names[1], "Guest\\x1b[2J");
}

TEST(Room, TheServerMovesAWizardJustAsItsPlayerPredicted) {
    Party party({.room = {.against_bots = true}});
    const Client& player = party.join();
    party.run(200);
    const Vec2 start = player.self().at;
    Input walk;
    walk.set_move({0.6F, -0.8F});
    party.run(60, walk);
    const Vec2 predicted = player.self().at;
    party.run(5);
    EXPECT_GT(distance(start, predicted), 100);
    EXPECT_EQ(player.view().allies[0].at, predicted);
}

TEST(Room, RefusalsSayWhy) {
    Party party({.listen_on = Address{"127.0.0.1", 0}, .password = "moss"});
    EXPECT_THAT(party.join({"a", "mass"}).failure(), HasSubstr("wrong password"));
    EXPECT_TRUE(party.join({"b", "moss"}).is_playing());
    EXPECT_TRUE(party.join({"c", "moss"}).is_playing());
    EXPECT_THAT(party.join({"d", "moss"}).failure(), HasSubstr("the game is full"));
    EXPECT_THAT(error_of([&] { UdpListener({"127.0.0.1", party.server.port()}); }), HasSubstr("cannot open UDP port"));
}

TEST(Room, SilenceAndAnotherVersionAreReported) {
    ConnectionPair quiet = connect_in_memory();
    Client waiting(std::move(quiet.client), {});
    waiting.poll(4.9F);
    EXPECT_THAT(waiting.failure(), HasSubstr("no answer"));

    ConnectionPair newer = connect_in_memory();
    newer.server->send(Channel::reliable, encode(Challenge{protocol_version + 1, make_nonce()}));
    Client outdated(std::move(newer.client), {});
    outdated.poll(0);
    EXPECT_THAT(outdated.failure(), HasSubstr("another version"));
}

TEST(Room, ABotTakesALeaversSeatAndAnEmptyRoomCloses) {
    Party party({.most_rooms = 4});
    for (int player = 0; player < 3; ++player) party.join();
    EXPECT_EQ(party.server.room_count(), 2U);
    party.clients.erase(std::next(party.clients.begin()), party.clients.end());
    const Client& stayer = party.clients.front();
    for (int second = 0; second < 180 && !stayer.view().match.is_decided(); ++second) party.run(60);
    EXPECT_EQ(party.server.room_count(), 1U);
    EXPECT_EQ(stayer.view().match.winner, Team::two);
}

TEST(Room, ALargeLevelAndACrowdedViewArriveWhole) {
    Pack pack = shipped("three-roads");
    Random random(1);
    for (int tree = 0; tree < 20'000; ++tree)
        pack.level.trees.push_back({random.between(0, 4400), random.between(0, 20)});
    pack.level.set = {{"view.width", "100000"}, {"view.height", "100000"}, {"match.countdown", "0"}};
    Party party({.listen_on = Address{"127.0.0.1", 0}, .room = {.against_bots = true}}, pack);
    const Client& player = party.join();
    ASSERT_TRUE(eventually([&] {
        party.run(10);
        return player.view().minions.size() > 40;
    }));
    EXPECT_EQ(player.content().level().trees, pack.level.trees);
}

TEST(Messages, ASnapshotSurvivesTheWireAndNoDamageToOneIsHarmful) {
    Fight fight(content_of(shipped("three-roads")), 1, {}, {}, Opening::at_once);
    while (fight.world().balls.size() < 3 || fight.world().shots.empty()) fight.advance();
    Snapshot sent;
    observe(fight.world(), fight.content(), Team::two, sent.view);
    const std::string bytes = encode(sent);
    EXPECT_EQ(decode_snapshot(bytes, fight.content()).view, sent.view);

    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string damaged = bytes;
        damaged[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
        const std::string error = error_of([&] {
            World world = world_from(decode_snapshot(damaged, fight.content()).view, {}, fight.content());
            step(world, fight.content(), {});
        });
        refused += error != "no error" ? 1 : 0;
    }
    EXPECT_GT(refused, 200);
}

TEST(Inputs, RepeatsPlayOnceAndABacklogKeepsItsCast) {
    InputQueue queue;
    Inputs packet{1, std::vector<Input>(20)};
    packet.inputs[2].cast = 1;
    queue.add(packet);
    queue.add(packet);
    int casts = 0;
    for (int tick = 0; tick < 40; ++tick) casts += queue.next().cast == 1 ? 1 : 0;
    EXPECT_EQ(casts, 1);
    EXPECT_EQ(queue.last_played(), 20U);
}

TEST(Playback, MovesSmoothlyAndGivesEachEventOnce) {
    Playback playback;
    std::size_t events = 0;
    float last = 0;
    for (std::uint32_t frame = 0; frame < 200; ++frame) {
        if (frame % 2 == 0) {
            View view{.tick = static_cast<Tick>(frame), .enemies = {{}}};
            view.enemies[0].at.x = static_cast<float>(frame);
            view.events.resize(frame < 150 ? 1 : 0);
            playback.add(frame, view);
        }
        const View& shown = playback.advance(1.F / 60);
        events += shown.events.size();
        if (frame > 60) {
            EXPECT_NEAR(shown.enemies[0].at.x - last, 1, 0.1);
        }
        last = shown.enemies[0].at.x;
    }
    EXPECT_EQ(events, 75U);
}

} // namespace
} // namespace wd
