#include "common/net/transport/udp.hpp"
#include "tests/support/own_network.hpp"
#include "tests/support/party.hpp"
#include "tests/support/relay.hpp"

#include <gmock/gmock.h>
#include <sys/mount.h>

#include <cstring>

// Faults of real sockets. The game's clock counts the test's steps, so a busy machine changes no result.
namespace wd {
namespace {

/// A server and its clients on real sockets, all stepped by the test.
struct SocketParty {
    explicit SocketParty(const std::string& host = "127.0.0.1", const Pack& pack = open_field("standard"))
        : server(std::in_place, ServerOptions{.levels = {serve(pack, "level")}, .max_rooms = 8}),
          port(server->listen<UdpListener>(Address{host, 0}).port()) {}

    Client& add(Dial dial) { return clients.emplace_back(ClientOptions{.dial = std::move(dial)}); }
    Client& join(const Address& address) {
        Client& client = add(dial_over_udp(address));
        EXPECT_TRUE(comes_to_hold([&] { return client.is_playing() || !client.failure().empty(); }));
        EXPECT_EQ(client.failure(), "");
        return client;
    }
    Relay& add_relay(LinkQuality quality = {}) { return relays.emplace_back(port, quality); }

    /// With `seconds` at 0 the clients never lose patience.
    void step(float seconds = to_seconds(1)) {
        if (server) server->tick();
        for (Relay& relay : relays) relay.advance(to_seconds(1));
        for (Client& client : clients) {
            snapshots[&client] += static_cast<int>(client.poll(seconds).size());
            client.play(to_seconds(1), [] { return Input{}; });
        }
        for (Relay& relay : relays) relay.advance(0);
    }
    void run(float seconds) {
        for (Tick left = to_ticks(seconds); left > 0; --left) step();
    }
    /// For what waits on ENet's clock, which is the real one.
    bool comes_to_hold(const std::function<bool()>& condition) {
        return eventually([&] {
            step(0);
            return condition();
        });
    }

    std::optional<Server> server;
    std::uint16_t port;
    std::list<Relay> relays;
    std::list<Client> clients;
    std::map<const Client*, int> snapshots;
};

TEST(Udp, ALevelCrossesAPathThatTakesOnly1280Bytes) {
    Pack pack = open_field("standard");
    Random random(1);
    for (int tree = 0; tree < 2000; ++tree)
        pack.level.trees.push_back({random.between(0, 1000), random.between(0, 20)});
    SocketParty party("127.0.0.1", pack);
    Relay& relay = party.add_relay();
    std::size_t largest = 0;
    relay.loses = [&](const std::string& datagram, bool /*to_server*/) {
        largest = std::max(largest, datagram.size());
        return datagram.size() + 28 > 1280;
    };
    const Client& client = party.join({"127.0.0.1", relay.port()});
    ASSERT_TRUE(client.is_playing());
    EXPECT_EQ(client.content().level().trees, pack.level.trees);
    EXPECT_EQ(largest, 1200U);
}

TEST(Udp, APlayerWhosePortChangesMissesLessThanHalfASecond) {
    SocketParty party;
    Relay& relay = party.add_relay({.round_trip = 0.15F});
    const Client& client = party.join({"127.0.0.1", relay.port()});
    for (int change = 0; change < 3; ++change) {
        party.run(1);
        relay.change_port();
        float longest = 0;
        for (Tick tick = 0; tick < 5 * ticks_per_second; ++tick) {
            party.step();
            longest = std::max(longest, client.session().silence());
        }
        EXPECT_GT(longest, 0.1F);
        EXPECT_LT(longest, 0.5F);
    }
}

TEST(Udp, CopiesOfAPlayersDatagramsFromAnotherPortDoNotMoveTheLink) {
    SocketParty party;
    Relay& relay = party.add_relay();
    const Client& client = party.join({"127.0.0.1", relay.port()});
    Names sent;
    relay.loses = [&](const std::string& datagram, bool to_server) {
        if (to_server) sent.push_back(datagram);
        return false;
    };
    // So the copies include the answer that moved it here.
    relay.change_port();
    party.run(1);
    ASSERT_FALSE(client.is_lagging());
    relay.loses = {};

    const LoopbackSocket other;
    std::size_t bytes_in = 0;
    for (const std::string& datagram : sent) {
        other.send(party.port, datagram);
        bytes_in += datagram.size();
    }
    party.snapshots.clear();
    party.run(1);
    EXPECT_EQ(party.snapshots[&client], 30);
    std::size_t bytes_out = 0;
    while (const auto answer = other.receive()) bytes_out += answer->bytes.size();
    EXPECT_LT(bytes_out, bytes_in);
}

TEST(Udp, OnlyThePlayersThatCannotBeSentToSuffer) {
    in_own_network([] {
        // A client's own address is the one that it calls.
        run_ip("address add 10.9.0.2/32 dev lo");
        SocketParty party("");
        for (int player = 0; player < 4; ++player) party.join({"10.9.0.2", party.port});
        const Client& bystander = party.join({"127.0.0.1", party.port});
        run_ip("address del 10.9.0.2/32 dev lo");
        party.snapshots.clear();
        party.run(2);
        EXPECT_EQ(party.snapshots[&party.clients.front()], 0);
        EXPECT_EQ(party.snapshots[&bystander], 60);
    });
}

TEST(Udp, OversizedDatagramsDoNotHoldUpTheOthers) {
    SocketParty party;
    const Client& client = party.join({"127.0.0.1", party.port});
    const LoopbackSocket other;
    for (Tick tick = 0; tick < 2 * ticks_per_second; ++tick) {
        for (int count = 0; count < 4; ++count) other.send(party.port, std::string(5000, 'x'));
        party.step();
    }
    EXPECT_LT(client.prediction().lead(), 10);
}

/// Sends the first datagram of that many connections, and goes no further.
void connect_and_fall_silent(SocketParty& party, int count) {
    const LoopbackSocket caller;
    connect_over_udp({"127.0.0.1", caller.port()})->receive();
    std::string connect = caller.receive().value().bytes;
    for (int number = 0; number < count; ++number) {
        // ENet's id for a connection is the last word but one.
        std::memcpy(&connect[connect.size() - 8], &number, sizeof number);
        caller.send(party.port, connect);
        if (number % 50 == 0) party.step(0);
    }
    party.step(0);
}

TEST(Udp, ConnectsThatNeverAnswerMakeWayForPlayers) {
    SocketParty party;
    const Client& early = party.join({"127.0.0.1", party.port});
    connect_and_fall_silent(party, 2100);
    const Client& late = party.add(dial_over_udp({"127.0.0.1", party.port}));
    party.run(1);
    EXPECT_TRUE(late.is_playing());
    EXPECT_FALSE(early.is_lagging());
}

TEST(Udp, AnAddressHasAtMost32ConnectionsAndItsStalledOnesMakeWay) {
    in_own_network([] {
        run_ip("address add 10.9.0.2/32 dev lo");
        Server server({.levels = {serve(open_field(), "level")}, .max_rooms = 20});
        const Dial dial = dial_over_udp({"10.9.0.2", server.listen<UdpListener>(Address{"", 0}).port()});
        std::vector<std::unique_ptr<Connection>> stalled;
        for (int count = 0; count < 32; ++count) stalled.emplace_back(dial())->receive();
        std::list<Client> clients;
        while (clients.size() < 33) {
            Client& client = clients.emplace_back(ClientOptions{.dial = dial});
            for (int tick = 0; tick < 20; ++tick, client.poll(0)) server.tick();
            // Nobody is to be cut off meanwhile.
            for (Client& each : clients) {
                each.poll(0);
                each.play(to_seconds(2), [] { return Input{}; });
            }
            EXPECT_EQ(client.is_playing(), clients.size() <= 32) << clients.size();
        }
    });
}

TEST(Udp, FinalPacketsSurviveALostDatagram) {
    SocketParty party;
    Relay& leavers = party.add_relay();
    Relay& stayers = party.add_relay();
    party.join({"127.0.0.1", leavers.port()});
    const Client& stayer = party.join({"127.0.0.1", stayers.port()});
    party.run(1);
    const auto lose_two = [left = 2](const std::string& /*datagram*/, bool /*to_server*/) mutable {
        return left-- > 0;
    };

    leavers.loses = lose_two;
    party.clients.pop_front();
    leavers.advance(0);
    party.run(1);
    EXPECT_EQ(stayer.roster().seats[0].occupant, Occupant::bot);

    stayers.loses = lose_two;
    party.server.reset();
    party.run(1);
    EXPECT_EQ(stayer.failure(), "the server has stopped");
}

/// Names are then looked up in `etc` alone, and at a resolver on the namespace's own loopback.
void use_own_resolver(const TempFolder& etc, const std::string& sources) {
    etc.write("nsswitch.conf", "hosts: " + sources + '\n');
    etc.write("resolv.conf", "nameserver 127.0.0.1\noptions timeout:1 attempts:1\n");
    etc.write("hosts", "127.0.0.1 duel.test\n");
    ASSERT_EQ(::mount(etc.path().c_str(), "/etc", nullptr, MS_BIND | MS_REC, nullptr), 0);
    // The sockets of caching daemons are here.
    ASSERT_EQ(::mount("none", "/run", "tmpfs", 0, nullptr), 0);
}

TEST(Udp, APlayerWhoJoinedByNameGoesOnCallingWhileTheResolverIsDown) {
    in_own_network([] {
        const TempFolder etc;
        ASSERT_NO_FATAL_FAILURE(use_own_resolver(etc, "files dns"));
        SocketParty party;
        Relay& relay = party.add_relay();
        const Client& client = party.join({"duel.test", relay.port()});

        etc.write("hosts", "");
        const Client& newcomer = party.add(dial_over_udp({"duel.test", relay.port()}));
        relay.loses = [](const std::string& /*datagram*/, bool /*to_server*/) { return true; };
        party.run(6);
        EXPECT_TRUE(client.session().is_rejoining());
        ASSERT_TRUE(party.comes_to_hold([&] { return !newcomer.failure().empty(); }));
        EXPECT_THAT(newcomer.failure(), testing::HasSubstr("cannot find the host"));
        party.run(6);

        relay.loses = {};
        EXPECT_TRUE(party.comes_to_hold([&] { return !client.session().is_rejoining() || !client.failure().empty(); }));
        EXPECT_EQ(client.failure(), "");
    });
}

TEST(Udp, TheTimeToAnswerStartsAfterTheLookUp) {
    in_own_network([] {
        const TempFolder etc;
        ASSERT_NO_FATAL_FAILURE(use_own_resolver(etc, "dns files"));
        const LoopbackSocket silent_resolver(53);
        SocketParty party;
        Client& client = party.add(dial_over_udp({"duel.test", party.port}));
        client.poll(20);
        EXPECT_TRUE(party.comes_to_hold([&] { return client.is_playing() || !client.failure().empty(); }));
        EXPECT_EQ(client.failure(), "");
        EXPECT_TRUE(silent_resolver.receive());
    });
}

} // namespace
} // namespace wd
