#include "common/content/storage.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/files.hpp"
#include "tests/support/party.hpp"

#include <gmock/gmock.h>

// Getting back in, after the game or the server has died.
namespace wd {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Pack endless_field(int team_size) {
    return with_changes(open_field("standard"),
                        {"match.countdown=0", "match.storm_start=100000", "match.round_limit=100000",
                         "wizard.health=1000000", fmt::format("level.team_size={}", team_size)});
}

/// The games of one user account.
class Rejoin : public testing::Test {
protected:
    ClientOptions game(JoinRequest request, const Path& chosen = {}) const {
        return {.request = std::move(request), .tickets = TicketOptions{{"server"}, folder_.path(), chosen}};
    }

    /// The server hears nothing more of it, and its ticket stays.
    static void kill(Party& party, Party::Player& player) {
        player.link.sever();
        party.run(1.5F);
        player.client.reset();
    }

    std::vector<SeatTicket> offers() const { return find_abandoned_tickets(folder_.path()); }
    std::vector<Path> files() const { return files_in(folder_.path(), ".seat"); }

private:
    TempFolder folder_;
};

TEST_F(Rejoin, EachOfTwoKilledGamesGetsItsOwnSeatBackAtOnce) {
    for (const float seconds_away : {0.F, 50.F}) {
        Party party({}, endless_field(2));
        Party::Player& other = party.join({.request = {"Other"}});
        Party::Player& ada = party.join(game({"Ada"}));
        Party::Player& bo = party.join(game({"Bo"}));
        const Names seats = owners_in(bo->roster());
        const std::size_t adas = ada->seat();
        const std::size_t bos = bo->seat();
        EXPECT_TRUE(offers().empty());
        kill(party, ada);
        kill(party, bo);
        party.run(seconds_away);
        ASSERT_EQ(offers().size(), 2U);
        for (const Path& file : files())
            EXPECT_EQ(std::filesystem::status(file).permissions(),
                      std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);

        Party::Player& new_ada = party.join(game({"Ada"}));
        Party::Player& new_bo = party.join(game({"Bo"}));
        party.run(2);
        EXPECT_EQ(new_ada->seat(), adas);
        ASSERT_EQ(new_bo->seat(), bos);
        EXPECT_EQ(new_bo->self().at, party.world().wizards[bos].at);
        EXPECT_EQ(names_in(other->roster()), seats);
        EXPECT_TRUE(offers().empty());
        new_ada.client.reset();
        new_bo.client.reset();
        EXPECT_TRUE(files().empty());
    }
}

TEST_F(Rejoin, NoGameTakesTheSeatOfOneThatRunsOrOfAnotherName) {
    Party party({}, endless_field(2));
    Party::Player& first = party.join(game({}));
    Party::Player& second = party.join(game({}));
    EXPECT_NE(first->seat(), second->seat());
    const std::size_t seat = first->seat();
    kill(party, first);
    EXPECT_NE(party.join(game({"Cy"}))->seat(), seat);
    EXPECT_TRUE(party.join(game({.intent = Intent::spectate}))->is_spectator());
    EXPECT_EQ(party.join(game({}))->seat(), seat);
    EXPECT_FALSE(second->is_lagging());
}

TEST_F(Rejoin, AnOfferedSeatNeedsNoPasswordAndThePasswordIsNotStored) {
    Party party({.password = "open-sesame"}, endless_field(1));
    party.join({.request = {"Other", "open-sesame"}});
    kill(party, party.join(game({"Ada", "open-sesame"})));
    const SeatTicket offer = offers().at(0);
    EXPECT_THAT(read_file(offer.file), testing::Not(HasSubstr("open-sesame")));
    Party::Player& back = party.join(game({.intent = Intent::rejoin}, offer.file));
    ASSERT_EQ(back->failure(), "");
    EXPECT_EQ(back->roster().seats[back->seat()].name, "Ada");
}

TEST_F(Rejoin, TheSameRequestFindsItsPrivateRoomAgain) {
    Party party({.max_rooms = 4, .private_rooms = true});
    const JoinRequest hosts{.name = "Ada", .intent = Intent::create, .pack = encode_pack(make_large_level(3, 2000))};
    Party::Player& host = party.join(game(hosts));
    const JoinRequest guests{.name = "Bo", .code = lower_case(host->roster().code)};
    Party::Player& guest = party.join(game(guests));
    kill(party, host);
    kill(party, guest);
    EXPECT_EQ(party.join(game(hosts))->seat(), 0U);
    EXPECT_EQ(party.join(game(guests))->seat(), 1U);
    EXPECT_EQ(party.server().rooms().size(), 1U);
}

TEST_F(Rejoin, ARestartedGameKnowsWhichTreesHaveFallen) {
    Party party({.room = {.against_bots = true}}, with_changes(shipped("crossing"), {"wizard.health=1000000"}));
    Party::Player& player = party.join(game({}));
    player.use_bot(1);
    ASSERT_TRUE(party.run_until([&] { return player->fog_memory().fallen().in_order().size() > 2; }, 120));
    const auto fallen = player->fog_memory().fallen().in_order();
    kill(party, player);
    Party::Player& back = party.join(game({}));
    party.run(1);
    EXPECT_EQ(back->seat(), 0U);
    EXPECT_THAT(back->fog_memory().fallen().in_order(), testing::IsSupersetOf(fallen));
}

TEST_F(Rejoin, ATicketGoesToNoOtherServerAndAStaleOneDoesNoHarm) {
    Party party({}, endless_field(1));
    kill(party, party.join(game({})));
    const Path file = offers().at(0).file;
    EXPECT_TRUE(Party().join(game({}))->is_playing());
    EXPECT_THAT(files(), ElementsAre(file));

    party.restart_server();
    Party::Player& fresh = party.join(game({}));
    EXPECT_TRUE(fresh->is_playing());
    EXPECT_FALSE(std::filesystem::exists(file));
    kill(party, fresh);
    party.restart_server();
    EXPECT_THAT(party.join(game({.intent = Intent::rejoin}, offers().at(0).file))->failure(),
                HasSubstr("your seat is no longer kept"));
    EXPECT_TRUE(files().empty());
}

TEST_F(Rejoin, ATicketIsOfferedForAsLongAsTheSeatIsKeptFromTheLastWord) {
    const auto age = [&](int seconds) {
        const Path file = files().at(0);
        std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::seconds(seconds));
    };
    Party party({}, endless_field(1));
    Party::Player& player = party.join(game({}));
    age(3600);
    party.run(3);
    kill(party, player);
    age(50);
    EXPECT_EQ(offers().size(), 1U);
    write_file(files().at(0), "damaged");
    EXPECT_TRUE(offers().empty());
    age(75);
    EXPECT_TRUE(offers().empty());
    EXPECT_TRUE(files().empty());
}

TEST_F(Rejoin, TwelvePlayersAtOneAddressGetBackInAfterTheServerRestarts) {
    Party party({.password = "moss", .max_rooms = 20, .private_rooms = true}, endless_field(1));
    party.remote_ip = 7;
    std::vector<Party::Player*> open;
    std::vector<Party::Player*> invited;
    for (int pair = 0; pair < 12; ++pair) {
        open.push_back(&party.join({.request = {.password = "moss"}}));
        // The rooms' owners are elsewhere, since one address has at most 32 connections.
        party.remote_ip = 8;
        const std::string code = party.join({.request = {.password = "moss", .intent = Intent::create}})->roster().code;
        party.remote_ip = 7;
        invited.push_back(&party.join({.request = {.password = "moss", .code = code}}));
    }
    party.run(20);
    const std::uint16_t match = (*open[0])->match_number();
    party.restart_server();
    party.run(10);
    for (Party::Player* const player : open) {
        EXPECT_EQ((*player)->failure(), "");
        EXPECT_FALSE((*player)->is_lagging());
        EXPECT_THAT((*player)->view().tick, testing::AllOf(testing::Gt(0), testing::Lt(600)));
    }
    EXPECT_NE((*open[0])->match_number(), match);
    EXPECT_THAT((*open[0])->take_notices(), testing::Contains(testing::Field(&Notice::kind, NoticeKind::new_seat)));
    for (Party::Player* const player : invited) EXPECT_EQ((*player)->failure(), "your seat is no longer kept");
    EXPECT_EQ(party.join({.request = {.password = "moss"}})->failure(), "");
}

TEST_F(Rejoin, ANeighboursWrongPasswordsLockOutGuessesButNotASeat) {
    Party party({.password = "moss"}, endless_field(1));
    party.remote_ip = 7;
    kill(party, party.join(game({"Ada", "moss"})));
    for (int guess = 0; guess < Handshaker::max_guesses; ++guess)
        EXPECT_THAT(party.join({.request = {"Eve", "mass"}})->failure(), HasSubstr("wrong password"));
    EXPECT_THAT(party.join({.request = {"Eve", "moss"}})->failure(), HasSubstr("too many wrong tries"));
    EXPECT_EQ(party.join(game({"Ada", "moss"}))->failure(), "");
}

TEST_F(Rejoin, TheOthersAreToldAndTheStandInIsMarked) {
    Party party({}, endless_field(1));
    Party::Player& other = party.join({.request = {"Other"}});
    const auto is_told = [&](NoticeKind kind) {
        party.run(2);
        const std::deque<Notice> told = other->take_notices();
        return told.size() == 1 && told[0].kind == kind && told[0].name == "Ada" && told[0].team == Team::two;
    };
    Party::Player& ada = party.join(game({"Ada"}));
    party.join({.request = {.intent = Intent::spectate}});
    EXPECT_TRUE(is_told(NoticeKind::joined));
    EXPECT_TRUE(ada->take_notices().empty());
    kill(party, ada);
    party.run(6);
    EXPECT_TRUE(is_told(NoticeKind::cut_off));
    EXPECT_THAT(names_in(other->roster()), ElementsAre("Other", "Bot for Ada"));
    Party::Player& back = party.join(game({"Ada"}));
    EXPECT_TRUE(is_told(NoticeKind::back));
    EXPECT_THAT(names_in(other->roster()), ElementsAre("Other", "Ada"));
    back.client.reset();
    EXPECT_TRUE(is_told(NoticeKind::left));
    EXPECT_THAT(names_in(other->roster()), ElementsAre("Other", ""));
}

} // namespace
} // namespace wd
