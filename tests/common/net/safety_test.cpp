#include "common/core/bytes.hpp"
#include "common/net/transport/memory.hpp"
#include "tests/support/files.hpp"
#include "tests/support/party.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

/// A client's end with the handshake done, to send what no game would.
SecureLink shake_hands(Party& party) {
    ConnectionPair pair = connect_in_memory();
    party.server().admit(std::move(pair.server));
    const std::string keys = std::get<Challenge>(decode_message(pair.client->receive().value().bytes)).keys;
    const KeyPair own = KeyPair::generate();
    pair.client->send({Channel::reliable, encode(KeyShare{own.public_key})});
    return {std::move(pair.client), key_exchange_as_client(own, keys.substr(0, key_size), keys.substr(key_size))};
}

/// Empty if the server sends none.
std::string refusal_on(Party& party, SecureLink& link) {
    party.run(0.1F);
    while (const std::optional<Packet> packet = link.receive())
        if (packet->channel == Channel::reliable)
            if (const Message message = decode_message(packet->bytes);
                const auto* const refusal = std::get_if<Refusal>(&message))
                return refusal->reason;
    return "";
}

TEST(Safety, AFailedJoinSaysWhyWithinFiveSeconds) {
    Party party({.password = "moss"});
    const auto failure = [&](const std::string& password, bool is_cut = false) {
        Party::Player& player = party.add({.request = {.password = password}});
        player.link.is_cut = is_cut;
        party.run(5);
        return player->failure();
    };
    EXPECT_THAT(failure("mass"), HasSubstr("wrong password"));
    EXPECT_THAT(failure("moss", true), HasSubstr("no answer"));
    EXPECT_EQ(failure("moss"), "");
    EXPECT_EQ(failure("moss"), "");
    EXPECT_THAT(failure("moss"), HasSubstr("the game is full"));

    ConnectionPair newer = connect_in_memory();
    newer.server->send({Channel::reliable, encode(Challenge{protocol_version + 1})});
    Client outdated({.dial = [&] { return std::move(newer.client); }});
    outdated.poll(0);
    EXPECT_THAT(outdated.failure(), HasSubstr("another version"));
}

TEST(Safety, NothingReadableCrossesTheWireAndOldPacketsDoNothing) {
    Party party({.password = "open-sesame", .room = {.against_bots = true}},
                with_changes(open_field("standard"), {"team2.wizard.speed=0"}));
    Party::Player& player = party.add({.request = {"Ada Lovelace", "open-sesame"}}, {});
    std::string heard;
    std::vector<Packet> sent;
    player.link.eavesdropper = [&](const Packet& packet, bool to_server) {
        heard += packet.bytes;
        if (to_server) sent.push_back(packet);
    };
    player.steer = [](const Client& client) {
        return Input{.move_y = static_cast<std::int16_t>(client.view().tick < 300 ? 9000 : 0)};
    };
    party.run(1);
    player->request(Chat{"a secret plan"});
    party.run(6);
    for (const char* const secret : {"open-sesame", "Ada Lovelace", "secret plan", "WDPACK"})
        EXPECT_THAT(heard, testing::Not(HasSubstr(secret)));

    const Vec2 stood = party.world().wizards[0].at;
    for (Packet packet : std::vector(sent)) {
        player.link.inject(packet);
        packet.bytes.back() ^= 1;
        player.link.inject(packet);
    }
    party.run(2);
    EXPECT_EQ(party.world().wizards[0].at, stood);
    EXPECT_EQ(player->chat_count(), 1U);
    EXPECT_FALSE(player->is_lagging());
}

TEST(Safety, AProofIsOfNoUseOnAnotherConnectionAndASeatNeedsItsToken) {
    const KeyPair key = KeyPair::generate();
    const std::string moss = derive_password_key("moss", key.public_key);
    Party party({.key = key, .password = "moss"});
    party.join({.request = {"Ada", "moss"}}).link.is_cut = true;
    party.run(10);
    const SecureLink first = shake_hands(party);
    SecureLink second = shake_hands(party);
    second.send(Channel::reliable, encode(Hello{"Eve", prove_password(moss, first.keys())}));
    EXPECT_EQ(refusal_on(party, second), "wrong password");
    for (const std::string& token : {std::string(), random_bytes(token_size)}) {
        SecureLink link = shake_hands(party);
        link.send(
            Channel::reliable,
            encode(Hello{
                .name = "Ada", .proof = prove_password(moss, link.keys()), .intent = Intent::rejoin, .token = token}));
        EXPECT_EQ(refusal_on(party, link), "your seat is no longer kept");
    }
}

/// Whether it takes most of the hash's 64 MiB for a moment.
bool hashes_a_password(const std::function<void()>& action) {
    // This resets the peak of resident memory.
    append_to_file("/proc/self/clear_refs", "5");
    action();
    const std::string status = read_file("/proc/self/status");
    return std::stod(rest_of_line(status, "VmHWM:")) - std::stod(rest_of_line(status, "VmRSS:")) > 48 * 1024;
}

TEST(Safety, EachGuessAtAPasswordIsCostlyButEachEndPaysOnce) {
    std::optional<Party> party;
    EXPECT_TRUE(hashes_a_password([&] { party.emplace(ServerOptions{.password = "moss", .max_rooms = 4}); }));
    EXPECT_TRUE(hashes_a_password([&] { party->join({.request = {.password = "mass"}}); }));
    EXPECT_FALSE(hashes_a_password([&] {
        SecureLink link = shake_hands(*party);
        link.send(Channel::reliable, encode(Hello{.proof = random_bytes(key_size)}));
        EXPECT_EQ(refusal_on(*party, link), "wrong password");
    }));
    Party::Player* player = nullptr;
    EXPECT_TRUE(hashes_a_password([&] { player = &party->join({.request = {.password = "moss"}}); }));
    EXPECT_FALSE(hashes_a_password([&] {
        player->link.sever();
        party->run(8);
        EXPECT_FALSE((*player)->is_lagging());
        EXPECT_TRUE(party->join({.request = {.password = "moss"}})->is_playing());
    }));
    EXPECT_NE(derive_password_key("moss", "one server"), derive_password_key("moss", "another"));
}

TEST(Safety, AServerKeepsItsKeyAndAClientAsksBeforeTrustingAnother) {
    const TempFolder folder;
    const ClientOptions options{.known = KnownServer{"example:7777", folder / "known"}};
    for (int run = 0; run < 2; ++run)
        EXPECT_TRUE(Party({.key = load_server_key(folder / "key")}).join(options)->is_playing());
    EXPECT_EQ(std::filesystem::status(folder / "key").permissions(),
              std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);

    const KeyPair other = KeyPair::generate();
    Party party({.key = other});
    Party::Player& player = party.add(options);
    int packets_sent = 0;
    player.link.eavesdropper = [&](const Packet&, bool to_server) { packets_sent += to_server ? 1 : 0; };
    party.run(20);
    EXPECT_EQ(player->session().untrusted_key(), fingerprint(other.public_key));
    EXPECT_EQ(packets_sent, 0);
    player->session().trust_key();
    party.run(3);
    EXPECT_TRUE(player->is_playing());
    EXPECT_EQ(options.known->matches(other.public_key), true);
}

TEST(Safety, SendingInputsFasterGainsNothing) {
    Party party({}, with_changes(open_field("standard"), {"match.countdown=0", "wizard.speed=60"}));
    const std::array players{&party.join({}, {}), &party.join({}, {})};
    party.run(1);
    const std::vector<Wizard> before = party.world().wizards;
    for (Party::Player* const player : players) player->steer = [](const Client&) { return Input{.move_y = 16384}; };
    players[1]->clock_rate = 4;
    party.run(5);
    const auto walked = [&](std::size_t seat) { return party.world().wizards[seat].at.y - before[seat].at.y; };
    EXPECT_NEAR(walked(0), 300, 6);
    EXPECT_LE(walked(1), 300);
}

TEST(Safety, ABadClientIsSentAwayAndCostsOnlyItself) {
    Party party({.room = {.against_bots = true}});
    Party::Player& bystander = party.join();
    const auto refusal_for = [&](Channel channel, const std::string& bytes, int times = 1) {
        SecureLink link = shake_hands(party);
        link.send(Channel::reliable, encode(Hello{}));
        party.run(0.1F);
        for (; times > 0; --times) link.send(channel, bytes);
        return refusal_on(party, link);
    };
    EXPECT_THAT(refusal_for(Channel::reliable, "\xFF"), HasSubstr("unknown kind"));
    EXPECT_THAT(refusal_for(Channel::reliable, encode(TakeSeat{}).substr(0, 1) + '\x63'), HasSubstr("out of range"));
    EXPECT_THAT(refusal_for(Channel::unreliable, std::string(40, '\xFF')), HasSubstr("a message"));
    EXPECT_THAT(refusal_for(Channel::reliable, encode(Chat{"spam"}), 100), HasSubstr("too many messages"));
    EXPECT_THAT(refusal_for(Channel::unreliable, std::string(max_client_packet_bytes, 'x')), HasSubstr("too large"));
    // No message edits the level.
    const ServedLevel level = serve(shipped("classic"), "level");
    EXPECT_THAT(refusal_for(Channel::reliable, encode(LevelOffer{.hash = level.hash})), HasSubstr("out of place"));
    party.run(1);
    EXPECT_LE(bystander->chat_count(), 5U);
    EXPECT_FALSE(bystander->is_lagging());
}

TEST(Safety, StalledHandshakesCannotLockPlayersOut) {
    Party party;
    std::vector<std::unique_ptr<Connection>> stalled;
    for (std::size_t count = 0; count < Handshaker::max_pending + 10; ++count) {
        ConnectionPair pair = connect_in_memory();
        party.server().admit(std::move(pair.server));
        stalled.push_back(std::move(pair.client));
    }
    EXPECT_FALSE(stalled.front()->is_open());
    EXPECT_TRUE(party.join()->is_playing());
    party.run(11);
    EXPECT_FALSE(stalled.back()->is_open());
}

TEST(Safety, OnAnyTransportAnAddressHasAtMost32ConnectionsAndItsStalledOnesMakeWay) {
    Party party({.max_rooms = 20});
    party.remote_ip = 7;
    Party::Player& stalled = party.add({}, {});
    stalled.is_frozen = true;
    for (std::size_t count = 0; count < max_connections_per_ip; ++count)
        ASSERT_TRUE(party.join({}, {})->is_playing()) << count;
    stalled.is_frozen = false;
    party.run(1);
    EXPECT_FALSE(stalled->is_playing());

    EXPECT_THAT(party.join({}, {})->failure(), HasSubstr("no answer"));
    party.remote_ip = 8;
    EXPECT_TRUE(party.join({}, {})->is_playing());
}

TEST(Safety, OnAnyTransportAFloodIsReadInBurstsAndAClosedConnectionFreesItsPlace) {
    ConnectionLimiter limiter;
    ConnectionPair pair = connect_in_memory();
    std::vector<std::unique_ptr<Connection>> held;
    Connection& limited = *held.emplace_back(limiter.wrap(std::move(pair.server)));
    for (std::size_t count = 0; count < max_packet_burst + 10; ++count) pair.client->send({Channel::reliable, "x"});
    const auto read_in_one_tick = [&] {
        std::size_t count = 0;
        while (limited.receive()) ++count;
        return count;
    };
    EXPECT_EQ(read_in_one_tick(), max_packet_burst);
    EXPECT_EQ(read_in_one_tick(), 10U);

    while (!limiter.is_full()) held.push_back(limiter.wrap(connect_in_memory().server));
    EXPECT_EQ(held.size(), max_connections);
    held.pop_back();
    EXPECT_FALSE(limiter.is_full());
}

} // namespace
} // namespace wd
