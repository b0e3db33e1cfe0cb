#include "common/bots/fight.hpp"
#include "common/bots/orders.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

/// Plays wizard 0 of a stage by a bot or by orders, from its view alone.
struct Pilot {
    void look(const Stage& stage) {
        observe(stage.world, *stage.content, Team::one, view);
        fog_memory.update(view);
    }

    void run_bot(Stage& stage, Tick ticks) {
        for (; ticks > 0; --ticks) {
            look(stage);
            if (stage.world.tick % think_interval == 0) stage.inputs[0] = bot.decide(view, fog_memory, *stage.content);
            stage.run(1);
        }
    }

    void run_orders(Stage& stage, Tick ticks) {
        for (; ticks > 0 && (orders.destination() || orders.target()); --ticks) {
            look(stage);
            orders.steer(stage.inputs[0], view, stage.wizard(0), 0, fog_memory.ground(view, *stage.content),
                         *stage.content, stage.world.tick);
            stage.run(1);
        }
    }

    Bot bot{{Skill::hard}, 0, 1};
    Orders orders;
    View view;
    FogMemory fog_memory;
};

Stage facing(Vec2 enemy, const Pack& pack = open_field("standard"), const Names& changes = {}) {
    Stage stage(pack, changes);
    stage.add_wizard(Team::one, {700, 1000});
    stage.add_wizard(Team::two, enemy);
    return stage;
}

TEST(Bots, DecideTheSameWhereverAnUnseenEnemyIs) {
    Stage one = facing({1900, 100}, open_field());
    Stage other = facing({100, 1900}, open_field());
    Pilot().run_bot(one, 600);
    Pilot().run_bot(other, 600);
    EXPECT_EQ(one.wizard(0), other.wizard(0));
    EXPECT_GT(distance(one.wizard(0).at, {700, 1000}), 100);
}

TEST(Bots, NeedTheirReactionTimeBeforeTheyCast) {
    Stage stage = facing({900, 1000});
    Pilot pilot;
    pilot.run_bot(stage, traits_of(Skill::hard).reaction);
    EXPECT_EQ(stage.count(EventKind::cast), 0);
    pilot.run_bot(stage, 12);
    EXPECT_EQ(stage.count(EventKind::cast), 1);
}

TEST(Bots, PayManaToLookAround) {
    Stage stage = facing({1900, 100});
    Pilot().run_bot(stage, 60);
    EXPECT_LT(stage.wizard(0).zoom, 3);
    EXPECT_LT(stage.wizard(0).mana, 300);
}

TEST(Bots, DodgeAndLeadTheirShots) {
    int dodged = 0;
    int led = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Stage target = facing({1060, 1000}, open_field("standard"),
                              {"team1.wizard.loadout=blue", "team1.spells.blue.mana_required=999"});
        target.cast(1, "red", {700, 1000});
        Pilot{.bot = {{Skill::hard}, 0, seed}}.run_bot(target, 90);
        dodged += target.wizard(0).health >= 300 ? 1 : 0;

        Stage mover = facing({1000, 850}, open_field("standard"), {"wizard.loadout=blue", "team1.wizard.speed=0"});
        mover.inputs[1].set_move({0, 1});
        Pilot{.bot = {{Skill::hard}, 0, seed}}.run_bot(mover, 60);
        led += mover.count(EventKind::hit);
    }
    EXPECT_GE(dodged, 34);
    EXPECT_GE(led, 20);
}

TEST(Bots, RespectTurretsAndTheEdge) {
    int turret_hits = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Fight fight(content_of(shipped("crossing"), {"level.edge=lethal", "spells.meteor.knockback=0"}), seed, {}, {},
                    Opening::at_once);
        while (!fight.world().match.is_decided()) {
            fight.advance();
            for (const Event& event : fight.world().events) {
                EXPECT_NE(event.damage_type, DamageType::edge);
                turret_hits += event.kind == EventKind::hit && event.damage_type == DamageType::turret ? 1 : 0;
            }
        }
    }
    EXPECT_LT(turret_hits, 45);
}

TEST(Bots, BurnTheirWayOutOfARingOfTrees) {
    Pack pack = open_field("standard");
    for (int step = -4; step <= 4; ++step) {
        const float along = 25 * static_cast<float>(step);
        for (const float side : {-100.F, 100.F})
            pack.level.trees.insert(pack.level.trees.end(), {{700 + along, 1000 + side}, {700 + side, 1000 + along}});
    }
    Stage stage = facing({1900, 100}, pack);
    Pilot().run_bot(stage, 480);
    EXPECT_GT(distance(stage.wizard(0).at, {700, 1000}), 200);
}

TEST(Bots, UseASpellThatTheyHaveNeverHeardOf) {
    Pack pack = open_field("standard");
    pack.rules.spells = {{.id = "nova", .kind = Delivery::self, .radius = 90, .damage_per_radius = 1, .cooldown = 1}};
    Stage stage = facing({1000, 1000}, pack);
    Pilot().run_bot(stage, 480);
    EXPECT_EQ(stage.count(EventKind::death), 1);
}

TEST(Orders, WalkThroughAMazeToTheClick) {
    Stage stage(make_maze(4, 8, Walls::trees));
    stage.add_wizard(Team::one, {90, 90});
    Pilot pilot;
    pilot.orders.move_to({1350, 1350});
    pilot.run_orders(stage, 3600);
    EXPECT_LT(distance(stage.wizard(0).at, {1350, 1350}), 1);
    EXPECT_FALSE(pilot.orders.destination());
}

TEST(Orders, AClickOnAnObstacleEndsBesideIt) {
    Pack pack = open_field("standard");
    pack.level.rocks = {{1000, 1000, 200, 200}};
    Stage stage = facing({1900, 100}, pack);
    Pilot pilot;
    pilot.orders.move_to({1080, 1000});
    pilot.run_orders(stage, 600);
    EXPECT_LT(distance(stage.wizard(0).at, {1110, 1000}), 1);
}

TEST(Orders, ChaseAClickedEnemyAndCastWhenItIsInReach) {
    Pack pack = open_field("standard");
    pack.level.rocks = {{850, 1000, 40, 200}};
    Stage stage = facing({1000, 1000}, pack, {"wizard.health=100"});
    Pilot pilot;
    pilot.orders.attack(stage.wizard(1).id);
    pilot.run_orders(stage, 900);
    EXPECT_FALSE(stage.wizard(1).alive);
    EXPECT_LE(stage.count(EventKind::cast), 4);
    EXPECT_FALSE(pilot.orders.target());
}

} // namespace
} // namespace wd
