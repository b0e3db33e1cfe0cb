#include "common/bots/steering.hpp"
#include "common/content/storage.hpp"
#include "common/core/bytes.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/files.hpp"
#include "tests/support/party.hpp"

#include <gmock/gmock.h>
#include <malloc.h>

// The faults that players of other online games have met.
namespace wd {
namespace {

const Names peace{"match.countdown=0", "match.storm_start=100000", "match.round_limit=100000"};

/// Walks in a new direction every so often.
auto wanderer(std::uint64_t seed) {
    return [random = Random(seed), input = Input{}](const Client& client) mutable {
        if (random.chance(0.04F)) input.set_move(unit(random.point_in({{200, 200}, {1800, 1400}}) - client.self().at));
        input.set_aim(random.point_in({{0, 0}, {2000, 2000}}));
        return input;
    };
}

/// The trees, turrets and rocks are gone, so nothing comes of standing about.
Pack quiet_field(const Names& more = {}) { return with_changes(with_changes(open_field("standard"), peace), more); }

TEST(BadLink, AmongTwoThousandBallsNothingNearIsMissing) {
    Stage stage(open_field("standard"), {"spells.red.cooldown=0", "spells.red.mana_cost=0", "spells.red.shrink=0",
                                         "spells.red.speed=40", "spells.red.radius=3", "spells.red.damage_per_radius=0",
                                         "view.zoom_start=1.5", "view.drain_at_min=0"});
    for (int seat = 0; seat < max_wizards; ++seat)
        stage.add_wizard(seat < 4 ? Team::one : Team::two, {500 + 140 * seat, 800 + 50 * seat});
    Random random(1);
    SightFilter sight_filter(Team::one);
    SnapshotEncoder encoder;
    std::deque<Snapshot> history;
    std::deque<std::uint16_t> acknowledgements(5);
    int compared = 0;
    for (std::uint32_t number = 1; number < 260; ++number) {
        for (int tick = 0; tick < snapshot_interval; ++tick) {
            for (int seat = 0; seat < max_wizards && number <= 126; ++seat)
                stage.cast(seat, "red", random.point_in({{0, 0}, {2000, 2000}}));
            stage.run(1);
        }
        sight_filter.look(stage.world, *stage.content, number);
        const std::string bytes = encoder.encode({.number = number, .running = true}, sight_filter, 0, *stage.content);
        ASSERT_LE(bytes.size(), max_payload);
        if (!random.chance(0.1F)) encoder.acknowledge(acknowledgements.front());
        acknowledgements.pop_front();
        acknowledgements.push_back(random.chance(0.1F) ? 0 : static_cast<std::uint16_t>(number));
        if (acknowledgements.back() == 0) continue;
        const Snapshot& decoded = history.emplace_back(decode_snapshot(bytes, history, 0, *stage.content).value());
        if (history.size() > snapshot_memory) history.pop_front();
        ASSERT_TRUE(decoded == encoder.last_sent()) << number;
        for (const Ball& ball : sight_filter.view().balls) {
            if (!within(ball.at, stage.wizard(0).at, 100)) continue;
            const auto seen = std::ranges::find(decoded.view.balls, ball.serial, &Ball::serial);
            ASSERT_NE(seen, decoded.view.balls.end()) << number;
            ASSERT_LE(distance(seen->at, ball.at), 1.5F * position_error);
            ++compared;
        }
    }
    EXPECT_GT(sight_filter.view().balls.size(), 1800U);
    EXPECT_GT(compared, 10'000);
}

TEST(BadLink, AskingForTheWidestViewWithNoManaShowsNothingMore) {
    Party party({.room = {.against_bots = true}},
                with_changes(shipped("three-roads"), {"team1.wizard.mana=0", "level.team_size=1"}));
    Party::Player& spy = party.join();
    spy.steer = [route = Route{}](const Client& client) mutable {
        const Content& content = client.content();
        Input input;
        input.set_move(walk_toward(position_of(content.level().cores.back()), route, Ground::untouched(content.terrain),
                                   client.self(), content.rules(Team::one), client.view().tick, 1));
        input.ask_zoom(1.5F);
        return input;
    };
    int things = 0;
    int while_dead = 0;
    std::deque<Vec2> places;
    spy.on_arrival = [&](const Client::Arrival& arrival) {
        const View& view = arrival.view;
        const ViewRules& rules = spy->content().shared().view;
        places.push_front(view.allies.front().at);
        places.resize(std::min<std::size_t>(places.size(), event_memory));
        // What is drawn is where the wizard is. An event may be from a little before.
        const auto expect_in_sight = [&](const Rect& box, std::size_t moments = 1) {
            ++things;
            EXPECT_TRUE(std::ranges::any_of(
                places.begin(), places.begin() + static_cast<std::ptrdiff_t>(std::min(moments, places.size())),
                [&](Vec2 at) {
                    return Rect::around(at, rules.half_at(rules.free_zoom))
                        .grown(sight_margin + (moments > 1 ? 40.F : 16))
                        .touches(box);
                }))
                << "at tick " << view.tick;
        };
        for (const WizardBody& enemy : view.enemies) expect_in_sight(enemy.box());
        for (const MinionBody& minion : view.minions) expect_in_sight(minion.box());
        for (const Building& building : view.buildings) expect_in_sight(building.box());
        for (const Ball& ball : view.balls) expect_in_sight(Rect::around(ball.at, ball.radius));
        for (const Shot& shot : view.shots) expect_in_sight({shot.at, shot.at});
        for (const Event& event : view.events) expect_in_sight({event.at, event.at}, event_memory);
        while_dead += view.allies.front().alive ? 0 : 1;
    };
    party.run(70);
    spy.link.sever();
    ASSERT_TRUE(party.run_until([&] { return spy->session().is_rejoining(); }));
    const auto check = std::exchange(spy.on_arrival, {});
    ASSERT_TRUE(party.run_until([&] { return !spy->is_lagging(); }));
    spy.on_arrival = check;
    party.run(30);
    EXPECT_GT(things, 3000);
    EXPECT_GT(while_dead, 30);
    EXPECT_LT(spy->fog_memory().fallen().in_order().size(), party.world().fallen.in_order().size());
}

TEST(BadLink, TenSteadyMinutesNeverCorrectThePlayer) {
    for (const bool with_effects : {false, true}) {
        Pack pack = with_changes(shipped("crossing"), peace);
        pack.level.turrets.clear();
        Party party({}, with_changes(pack, {"wizard.health=1000000", "team1.spells.meteor.knockback=0",
                                            "team1.spells.thicket.slow=0"}));
        Party::Player& player = party.join({}, {.round_trip = 0.1F});
        party.join();
        party.run(5);
        player.steer = [=, walk = wanderer(1), random = Random(2)](const Client& client) mutable {
            Input input = walk(client);
            if (with_effects && random.chance(0.02F)) input.cast = static_cast<SpellIndex>(random.below(8));
            if (with_effects && random.chance(0.01F)) input.ask_zoom(random.between(3, 8));
            return input;
        };
        int corrections = 0;
        player.on_arrival = [&](const Client::Arrival& arrival) {
            corrections += arrival.correction != Vec2{} ? 1 : 0;
        };
        party.run(600);
        EXPECT_EQ(corrections, 0) << with_effects;
        EXPECT_EQ(party.world().fallen.in_order().empty(), !with_effects);
    }
}

TEST(BadLink, AfterACutThePlayerHasTheSameWizardAndLeavesNoGhost) {
    for (const float seconds : {3.F, 15.F, 40.F}) {
        for (const bool severed : {false, true}) {
            SCOPED_TRACE(fmt::format("{} s, severed: {}", seconds, severed));
            Party party({}, quiet_field({"wizard.health=1000000"}));
            Party::Player& other = party.join({.request = {"Other"}});
            Party::Player& player = party.join({.request = {"Ada"}});
            party.run(3);
            const UnitId wizard = player->self().id;
            player.link.is_cut = true;
            if (severed) player.link.sever();
            party.run(seconds);
            EXPECT_TRUE(player->is_lagging());
            EXPECT_EQ(other->roster().seats[1].occupant, seconds > 10 ? Occupant::away : Occupant::player);
            player.link.is_cut = false;
            ASSERT_TRUE(party.run_until([&] { return !player->is_lagging() && !player->session().is_rejoining(); }, 8))
                << player->failure();
            party.run(3);
            EXPECT_EQ(player->self().id, wizard);
            EXPECT_EQ(player->self().at, party.world().wizards[1].at);
            EXPECT_EQ(names_in(other->roster()), (Names{"Other", "Ada"}));
            EXPECT_EQ(other->roster().seats[1].occupant, Occupant::player);
            EXPECT_EQ(party.server().rooms().size(), 1U);
        }
    }
}

TEST(BadLink, ASeatIsGivenUpAfterAMinute) {
    Party party({}, quiet_field());
    Party::Player& other = party.join();
    Party::Player& player = party.join();
    player.link.is_cut = true;
    party.run(66);
    EXPECT_EQ(other->roster().seats[1].occupant, Occupant::away);
    party.run(5);
    EXPECT_EQ(other->roster().seats[1].occupant, Occupant::bot);
    EXPECT_THAT(player->failure(), testing::HasSubstr("lost"));
}

TEST(BadLink, TheLevelIsRightWhateverItsNameAndTheCacheHold) {
    const TempFolder cache;
    Pack first = make_large_level(1, 200);
    Pack second = make_large_level(2, 200);
    first.level.name = second.level.name = "../same";
    const auto trees_seen = [&](const Pack& pack, std::size_t* received = nullptr) {
        Party party({}, pack);
        Party::Player& player = party.add({.levels = std::make_shared<LevelCache>(cache / "levels")});
        player.link.eavesdropper = [&](const Packet& packet, bool to_server) {
            if (received != nullptr && !to_server && packet.channel == Channel::reliable)
                *received += packet.bytes.size();
        };
        party.run(5);
        return player->is_playing() ? player->content().level().trees : std::vector<Tree>{};
    };
    EXPECT_EQ(trees_seen(first), first.level.trees);
    EXPECT_EQ(trees_seen(second), second.level.trees);
    std::size_t when_cached = 0;
    EXPECT_EQ(trees_seen(first, &when_cached), first.level.trees);
    EXPECT_LT(when_cached, 600U);

    const std::vector<Path> files = files_in(cache / "levels", pack_ending);
    ASSERT_EQ(files.size(), 2U);
    write_file(files[0], read_file(files[1]));
    write_file(files[1], "damaged");
    EXPECT_EQ(trees_seen(first), first.level.trees);
    EXPECT_EQ(trees_seen(second), second.level.trees);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(cache.path()), {}), 1);
}

TEST(BadLink, ALevelThatChangesDuringTheDownloadArrivesRight) {
    for (Tick after = 0; after < 60; after += 4) {
        Party party({.room = {.against_bots = true}}, make_large_level(1, 200));
        Party::Player& player = party.add();
        party.run(to_seconds(after));
        party.server().edit_level(serve(make_large_level(2, 200), "edit"));
        party.run(5);
        ASSERT_TRUE(player->is_playing()) << player->failure();
        EXPECT_EQ(player->content().level().trees, make_large_level(2, 200).level.trees);
    }
}

TEST(BadLink, AFightThatStartsAtTickTwoToTheTwentyFourGoesTheSameWay) {
    Fight fight(content_of(shipped("crossing")), 5, {}, {}, Opening::at_once);
    World late = fight.world();
    late.tick = late.match.started_at = 1 << 24;
    SightFilter sight_filter(Team::one);
    SnapshotEncoder encoder;
    std::deque<Snapshot> history;
    for (std::uint32_t number = 1U << 23U; !fight.world().match.is_decided(); ++number) {
        std::vector<Input> inputs;
        fight.advance(inputs);
        step(late, fight.content(), inputs);
        sight_filter.look(late, fight.content(), number);
        const std::string bytes = encoder.encode({.number = number, .running = true}, sight_filter, 0, fight.content());
        history = {decode_snapshot(bytes, history, 0, fight.content()).value()};
        encoder.acknowledge(static_cast<std::uint16_t>(number));
        ASSERT_EQ(history[0].view.allies[0].at, fight.world().wizards[0].at);
        for (const WizardBody& enemy : history[0].view.enemies)
            ASSERT_NEAR(enemy.health, fight.world().wizards[1].health, health_error);
        ASSERT_EQ(history[0].view.allies[0].mana, fight.world().wizards[0].mana);
    }
    EXPECT_EQ(history[0].view.match.winner, fight.world().match.winner);
    EXPECT_EQ(history[0].view.match.clock(never), fight.world().match.clock(never));
}

TEST(BadLink, EveryCounterWrapsAndAClockThatIsOffKeepsABoundedLead) {
    Party party({}, quiet_field());
    const std::array players{&party.join(), &party.join()};
    players[0]->clock_rate = 1.005F;
    players[1]->clock_rate = 0.995F;
    for (Party::Player* const player : players) player->steer = wanderer(3);
    Tick longest = 0;
    party.run_until(
        [&] {
            for (Party::Player* const player : players) longest = std::max(longest, (*player)->prediction().lead());
            return party.world().tick > 2 * 65'536 + 600;
        },
        2400);
    EXPECT_LT(longest, 40);
    // The count of edits wraps too.
    for (int edit = 0; edit < 260; ++edit) {
        party.server().edit_level(serve(quiet_field({fmt::format("wizard.speed={}", 100 + edit)}), "edit"));
        party.run(0.5F);
    }
    for (Party::Player* const player : players) player->steer = [](const Client&) { return Input{}; };
    party.run(3);
    for (Party::Player* const player : players) {
        EXPECT_EQ((*player)->failure(), "");
        EXPECT_EQ((*player)->content().shared().wizard.speed, 359);
        EXPECT_EQ((*player)->self().at, party.world().wizards[(*player)->seat()].at);
    }
}

TEST(BadLink, ASpikeOfLagGivesAWarningAndThenNormalPlay) {
    Party party({}, quiet_field());
    Party::Player& player = party.join({}, {0.02F, 0.005F, 0.02F, 0.02F});
    party.join();
    player.steer = wanderer(4);
    party.run(5);
    EXPECT_FALSE(player->is_lagging());
    player.link.quality.round_trip = 1.5F;
    EXPECT_TRUE(party.run_until([&] { return player->is_lagging(); }, 1));
    party.run(10);
    EXPECT_TRUE(player->is_lagging());
    player.link.quality.round_trip = 0.02F;
    party.run(4);
    EXPECT_FALSE(player->is_lagging());
    EXPECT_LT(player->prediction().lead(), 12);
    player.on_arrival = [](const Client::Arrival& arrival) { EXPECT_LT(length(arrival.correction), 2); };
    party.run(10);
}

TEST(BadLink, ASpectatorWhoStopsAnsweringCostsNothing) {
    Party party({}, quiet_field());
    Party::Player& player = party.join({}, {.round_trip = 0.05F});
    party.join();
    player.steer = wanderer(5);
    Party::Player& spectator = party.join({.request = {.intent = Intent::spectate}});
    party.run(20);
    spectator.link.is_cut = spectator.is_frozen = true;
    int snapshots = 0;
    player.on_arrival = [&](const Client::Arrival& arrival) { snapshots += arrival.correction == Vec2{} ? 1 : 0; };
    const std::size_t memory = mallinfo2().uordblks;
    party.run(300);
    EXPECT_EQ(snapshots, 300 * 30);
    EXPECT_LT(mallinfo2().uordblks, memory + 50'000);
    EXPECT_EQ(player->roster().spectators, 0);
}

TEST(BadLink, MatchesFinishWithEverybodyAgreeing) {
    const LossyMatches played = play_lossy_matches(4, 1);
    EXPECT_EQ(played.finished, 4);
    EXPECT_EQ(played.disagreements, 0);
    EXPECT_GT(played.snapshots, 10'000);
    EXPECT_LE(played.corrections, 3);
}

TEST(BadLink, OwnInputShowsOnTheNextFrame) {
    Party party({}, quiet_field());
    Party::Player& player = party.join();
    party.join();
    party.run(3);
    const Wizard before = player->self();
    Input input{.cast = 0};
    input.set_move({1, 0});
    input.ask_zoom(3);
    const std::vector<Event> events = player->play(1.F / 55, [&] { return input; });
    EXPECT_GT(player->self().at.x, before.at.x);
    EXPECT_LT(player->self().zoom, before.zoom);
    EXPECT_EQ(player->prediction().world().balls.size(), 1U);
    EXPECT_EQ(events.size(), 1U);
}

} // namespace
} // namespace wd
