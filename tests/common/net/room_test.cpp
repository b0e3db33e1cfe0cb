#include "common/content/storage.hpp"
#include "common/net/transport/udp.hpp"
#include "common/replay/replay_player.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/files.hpp"
#include "tests/support/party.hpp"
#include "tests/support/running_server.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

TEST(Room, WaitsForAnOpponentAndSendsEachTeamOnlyItsView) {
    Party party;
    Party::Player& host = party.join({.request = {"Host"}});
    party.run(5);
    EXPECT_TRUE(host->roster().in_lobby);
    EXPECT_EQ(host->view().tick, 0);
    Party::Player& guest = party.join({.request = {"Guest\x1b[2J"}});
    party.run(5);
    EXPECT_EQ(guest->view().match.phase, Phase::fighting);
    EXPECT_EQ(guest->content().level().trees, shipped("crossing").level.trees);
    EXPECT_EQ(guest->content().level().notes, "");
    EXPECT_EQ(guest->self().team, Team::two);
    EXPECT_TRUE(guest->view().enemies.empty());
    EXPECT_EQ(host->roster().seats[1].name, "Guest\\x1b[2J");
}

TEST(Room, ALobbyHasSeatsBotsChatReadyAndRematch) {
    Party party({}, with_changes(shipped("crossing"), {"level.team_size=2", "match.rounds_to_win=1"}));
    Party::Player& ada = party.join({.request = {.name = "Ada", .readiness = Readiness::not_yet}});
    Party::Player& bo = party.join({.request = {.name = "Bo", .readiness = Readiness::not_yet}});
    bo->request(TakeSeat{1});
    bo->request(SetBots{true, {Skill::easy}});
    bo->request(Chat{"%s {} ##\n", "Ada"});
    ada->request(SetReady{});
    party.run(3);
    EXPECT_EQ(names_in(ada->roster()), (Names{"Ada", "Bo", "", ""}));
    EXPECT_EQ(bo->self().team, Team::one);
    EXPECT_FALSE(ada->roster().against_bots) << "only the leader chooses";
    ASSERT_EQ(ada->chat().size(), 1U);
    EXPECT_EQ(ada->chat()[0].name + ada->chat()[0].text, "Bo%s {} ##\\x0a");

    ada->request(SetBots{true, {Skill::hard}});
    party.run(3);
    EXPECT_TRUE(ada->roster().in_lobby);
    bo->request(SetReady{});
    ASSERT_TRUE(party.run_until([&] { return !ada->roster().in_lobby; }, 3));
    ASSERT_TRUE(party.run_until([&] { return ada->roster().in_lobby; }, 200));
    party.run(20);
    EXPECT_EQ(ada->view().match.phase, Phase::match_over);
    ada->request(SetReady{});
    bo->request(SetReady{});
    EXPECT_TRUE(party.run_until([&] { return bo->view().match.phase == Phase::countdown; }, 3));
}

TEST(Room, StartWithBotsStaysOffAndANewOpponentGetsAFreshLobby) {
    Party party({}, with_changes(shipped("crossing"), {"match.rounds_to_win=1"}));
    Party::Player& ada = party.join();
    Party::Player& bo = party.join();
    ASSERT_TRUE(party.run_until([&] { return !ada->roster().in_lobby; }));
    bo.client.reset();
    ASSERT_TRUE(party.run_until([&] { return ada->roster().in_lobby; }, 200));
    EXPECT_FALSE(ada->roster().against_bots);
    EXPECT_FALSE(party.run_until([&] { return !ada->roster().in_lobby; }, 60));

    Party::Player& cy = party.join({.request = {.readiness = Readiness::not_yet}});
    party.run(30);
    EXPECT_TRUE(cy->roster().in_lobby);
    EXPECT_EQ(cy->view().tick, 0);
    cy->request(SetReady{});
    EXPECT_TRUE(party.run_until([&] { return !ada->roster().in_lobby; }, 3));
}

TEST(Room, APrivateRoomHasACodeAndThePlayersOwnLevel) {
    Party party({.max_rooms = 4, .private_rooms = true});
    const Pack own = make_large_level(3, 200);
    Party::Player& host = party.join({.request = {.intent = Intent::create, .pack = encode_pack(own)}});
    ASSERT_EQ(host->failure(), "");
    Party::Player& stranger = party.join();
    Party::Player& invited = party.join({.request = {.code = lower_case(host->roster().code)}});
    EXPECT_EQ(invited->content().level().trees, own.level.trees);
    EXPECT_NE(stranger->roster().code, host->roster().code);

    const std::optional<RoomList> list = party.join({.request = {.intent = Intent::list}})->room_list();
    ASSERT_TRUE(list && list->rooms.size() == 1);
    EXPECT_EQ(list->rooms[0].code, stranger->roster().code);
    EXPECT_THAT(party.join({.request = {.code = host->roster().code}})->failure(), HasSubstr("the room is full"));
    EXPECT_THAT(party.join({.request = {.code = "AAAAAA"}})->failure(), HasSubstr("no room has the code"));
}

TEST(Room, ABadUploadCostsOnlyItsSender) {
    Party party({.max_rooms = 4, .private_rooms = true});
    Party::Player& bystander = party.join();
    const auto refusal = [&](const std::string& pack) {
        return party.join({.request = {.intent = Intent::create, .pack = pack}})->failure();
    };
    Pack crowded = open_field("standard");
    crowded.level.trees.resize(max_uploaded_objects + 1);
    Pack unplayable = open_field("standard");
    unplayable.level.spawn_zones.clear();
    EXPECT_THAT(refusal("rubbish"), HasSubstr("not a Wizard Duel pack"));
    EXPECT_THAT(refusal(encode_pack(crowded)), HasSubstr("limit of 10000 objects"));
    EXPECT_THAT(refusal(encode_pack(unplayable)), HasSubstr("no spawn zone"));
    EXPECT_THAT(error_of([&] { refusal(std::string(max_upload_bytes + 1, 'x')); }), HasSubstr("limit of 128 KiB"));
    EXPECT_FALSE(bystander->is_lagging());
}

TEST(Room, SpectatorsSeeEverythingButLate) {
    Party party({.room = {.against_bots = true}});
    party.join().use_bot(1);
    std::vector<Vec2> places;
    party.run_until([&] {
        places.resize(party.world().tick + 1);
        places.back() = party.world().wizards[1].at;
        return party.world().tick > 1300;
    });
    Party::Player& spectator = party.join({.request = {.intent = Intent::spectate}});
    const View& view = spectator->view();
    ASSERT_EQ(view.allies.size(), 2U);
    EXPECT_LE(view.tick, party.world().tick - spectator_delay_ticks);
    EXPECT_GT(view.tick, 300);
    EXPECT_EQ(view.allies[1].at, places.at(view.tick));
}

TEST(Room, AnEditReachesTheRunningMatchWithinASecondAndANewFileTheNext) {
    Party party({.room = {.against_bots = true}}, with_changes(shipped("crossing"), {"match.rounds_to_win=1"}));
    Party::Player& player = party.join({}, {0.15F, 0.03F});
    party.run(5);
    const std::uint16_t match = player->match_number();
    Pack edited = with_changes(shipped("crossing"), {"match.rounds_to_win=1", "wizard.speed=99"});
    edited.level.trees.pop_back();
    party.server().edit_level(serve(edited, "edit"));
    party.run(1);
    EXPECT_EQ(player->content().shared().wizard.speed, 99);
    EXPECT_EQ(player->content().level().trees, edited.level.trees);
    EXPECT_EQ(player->match_number(), match);
    EXPECT_GT(player->view().tick, 300);

    party.server().use_level(0, serve(shipped("classic"), "file"));
    party.run(2);
    EXPECT_EQ(player->content().shared().wizard.speed, 99);
    ASSERT_TRUE(party.run_until([&] { return player->match_number() != match; }, 200));
    EXPECT_EQ(player->content().level().name, shipped("classic").level.name);
}

TEST(Room, ABotTakesALeaversSeatAndAnEmptyRoomCloses) {
    Party party({.max_rooms = 4});
    const std::array players{&party.join(), &party.join(), &party.join()};
    EXPECT_EQ(party.server().rooms().size(), 2U);
    players[1]->client.reset();
    players[2]->client.reset();
    ASSERT_TRUE(party.run_until([&] { return (*players[0])->view().match.is_decided(); }, 180));
    EXPECT_EQ(party.server().rooms().size(), 1U);
    EXPECT_EQ((*players[0])->view().match.winner, Team::two);
}

TEST(Room, ALargeLevelAndACrowdedViewCrossRealSockets) {
    Pack pack = with_changes(shipped("three-roads"), {"view.width=100000", "view.height=100000", "match.countdown=0"});
    Random random(1);
    for (int tree = 0; tree < 20'000; ++tree)
        pack.level.trees.push_back({random.between(0, 4400), random.between(0, 20)});
    Server server({.levels = {serve(pack, "level")}, .room = {.against_bots = true}});
    const Address address{"127.0.0.1", server.listen<UdpListener>(Address{"127.0.0.1", 0}).port()};
    Client client({.dial = dial_over_udp(address)});
    ASSERT_TRUE(eventually([&] {
        for (int tick = 0; tick < 2; ++tick) server.tick();
        client.poll(0);
        client.play(to_seconds(2), [] { return Input{}; });
        return client.view().minions.size() > 40;
    })) << client.failure();
    EXPECT_EQ(client.content().level().trees, pack.level.trees);
    EXPECT_THAT(error_of([&] { const UdpListener second(address); }), HasSubstr("cannot open UDP port"));
}

TEST(Room, FinalPacketsCrossRealSockets) {
    std::optional<Server> server(std::in_place, ServerOptions{.levels = {serve(open_field(), "level")}});
    const ClientOptions options{
        .dial = dial_over_udp({"127.0.0.1", server->listen<UdpListener>(Address{"127.0.0.1", 0}).port()})};
    std::optional<Client> leaver(options);
    Client stayer(options);
    const auto comes_to_hold = [&](const std::function<bool()>& condition) {
        return eventually(
            [&] {
                if (server) server->tick();
                if (leaver) leaver->poll(0);
                stayer.poll(0);
                return condition();
            },
            3);
    };
    ASSERT_TRUE(comes_to_hold([&] { return leaver->is_playing() && stayer.is_playing(); }));
    leaver.reset();
    EXPECT_TRUE(comes_to_hold([&] { return stayer.roster().seats[1 - stayer.seat()].occupant == Occupant::bot; }));
    server.reset();
    EXPECT_TRUE(comes_to_hold([&] { return stayer.failure() == "the server has stopped"; })) << stayer.failure();
}

TEST(Replays, APlayerKeepsWhatItSawAndTheServerBothTeamsViews) {
    const TempFolder folder;
    Match result;
    std::map<Tick, Vec2> places;
    {
        Party party({.room = {.against_bots = true, .replays = ReplayFolder{folder / "server"}}},
                    with_changes(shipped("crossing"), {"match.rounds_to_win=2"}));
        Party::Player& player = party.join(
            {.request = {.name = "Ada", .readiness = Readiness::once}, .replays = ReplayFolder{folder / "player"}});
        player.use_bot(1);
        party.run_until(
            [&] {
                places[party.world().tick] = party.world().wizards[0].at;
                return party.world().match.phase == Phase::match_over;
            },
            600);
        result = party.world().match;
        party.run(6);
    }
    for (const auto& [name, teams] : {std::pair{"server", 2U}, {"player", 1U}}) {
        const std::vector<Path> files = files_in(folder / name, replay_ending);
        ASSERT_EQ(files.size(), 1U) << name;
        ReplayPlayer player(std::make_unique<Replay>(files[0]));
        EXPECT_EQ(player.replay().teams().size(), teams);
        EXPECT_EQ(player.replay().match().wins, result.wins);
        for (const Tick tick : {900, 300, 601}) {
            player.seek(tick);
            EXPECT_EQ(player.view().allies.size(), teams);
            EXPECT_LT(distance(player.view().ally(0)->at, places.at(tick)), 8) << tick;
        }
        const Outcome told = run_command({"wizard-tool", "replay", files[0]});
        EXPECT_THAT(told.output, HasSubstr("Ada against Bot"));
        EXPECT_THAT(told.output, HasSubstr(fmt::format("Result: team {} wins", number_of(result.winner))));

        const std::string bytes = read_file(files[0]);
        const Replay half(bytes.substr(0, bytes.size() / 2), "half");
        EXPECT_TRUE(half.is_cut_short());
        EXPECT_GT(half.last_tick(), 300);
        EXPECT_LT(half.last_tick(), player.replay().last_tick());
        EXPECT_THAT(error_of([&] { Replay(bytes.substr(0, 300), "stub"); }),
                    HasSubstr("stub: the replay is damaged or cut short"));
    }
}

TEST(Replays, TheOldestGoToKeepTheBudgetUnlessRenamed) {
    const TempFolder folder;
    const Path old = folder.write("2020-01-01-120000-abcdef.wdreplay", std::string(2000, 'x'));
    const Path kept = folder.write("my best.wdreplay", std::string(2000, 'x'));
    std::filesystem::last_write_time(old, std::filesystem::last_write_time(old) - std::chrono::hours(1));
    const Path recent = folder.write("2020-01-02-120000-abcdef.wdreplay", std::string(2000, 'x'));
    Party party({.room = {.against_bots = true, .replays = ReplayFolder{folder.path(), max_file_bytes + 3000}}});
    party.join();
    party.run(10);
    EXPECT_FALSE(std::filesystem::exists(old));
    EXPECT_TRUE(std::filesystem::exists(kept) && std::filesystem::exists(recent));
    EXPECT_EQ(files_in(folder.path(), replay_ending).size(), 3U);
}

TEST(Replays, AnOpenOneOutlastsTheBudgetOfThisServerAndOfAnother) {
    const TempFolder folder;
    // With that little, each new recording deletes all that it may.
    const ReplayFolder replays{folder.path(), max_file_bytes};
    const auto files = [&] { return files_in(folder.path(), replay_ending); };
    const Pack pack = with_changes(shipped("crossing"), {"wizard.health=1000000"});
    std::optional<Party> party;
    party.emplace(ServerOptions{.max_rooms = 2, .room = {.against_bots = true, .replays = replays}}, pack);
    party->join();
    party->run(6);
    const Path first = files().at(0);
    party->join();
    party->join();
    party->run(6);
    ASSERT_EQ(files().size(), 2U);

    const Path filler = folder.write("2020-01-01-120000-abcdef.wdreplay", "x");
    std::filesystem::resize_file(filler, 2 * max_file_bytes);
    std::filesystem::last_write_time(filler, std::filesystem::last_write_time(filler) + std::chrono::hours(1));
    {
        const RunningServer other({"--level", "crossing", "--record", folder.path(), "--record-budget", "128"});
        const Process bots(other.bots(2, 60));
        ASSERT_TRUE(eventually([&] { return !std::filesystem::exists(filler); }, 60));
        ASSERT_TRUE(eventually([&] { return files().size() == 3; }));
    }
    party->run(6);
    party.reset();
    const Replay whole(first);
    EXPECT_LT(whole.first_tick(), 10);
    EXPECT_GT(whole.last_tick(), 18 * ticks_per_second);

    party.emplace(ServerOptions{.room = {.against_bots = true, .replays = replays}}, pack);
    party->join();
    party->run(6);
    EXPECT_EQ(files().size(), 1U) << "those that are closed go";
}

TEST(Replays, OneThatIsMovedAwayLeavesNoHeadlessRest) {
    const TempFolder folder;
    Names log;
    Party party({.room = {.against_bots = true,
                          .replays = ReplayFolder{.path = folder.path(),
                                                  .log = [&](const std::string& line) { log.push_back(line); }}}});
    party.join();
    party.run(6);
    std::filesystem::rename(files_in(folder.path(), replay_ending).at(0), folder / "mine.wdreplay");
    party.run(6);
    EXPECT_THAT(files_in(folder.path(), replay_ending), testing::ElementsAre(folder / "mine.wdreplay"));
    EXPECT_THAT(log, testing::ElementsAre(HasSubstr("moved or deleted")));
}

TEST(Replays, AResultIsOnDiskAsSoonAsItIsShown) {
    const TempFolder folder;
    Party party({.room = {.against_bots = true, .replays = ReplayFolder{folder / "server"}}},
                with_changes(shipped("crossing"), {"match.rounds_to_win=4"}));
    Party::Player& player = party.join({.replays = ReplayFolder{folder / "player"}});
    for (int round = 1; round <= 4; ++round) {
        const Match& shown = player->view().match;
        ASSERT_TRUE(party.run_until([&] { return shown.round == round && shown.is_decided(); }, 200));
        for (const char* const name : {"server", "player"})
            EXPECT_EQ(describe_result(Replay(files_in(folder / name, replay_ending).at(0)).match()),
                      describe_result(shown))
                << name;
    }
}

} // namespace
} // namespace wd
