#include "common/bots/fight.hpp"
#include "common/content/instance_ids.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

View view_of(const World& world, const Content& content, Team team) {
    View view;
    observe(world, content, team, view);
    return view;
}

TEST(View, HoldsOnlyWhatTheTeamSees) {
    Pack pack = open_field();
    pack.level.trees = {{1560, 500}};
    pack.level.turrets = {{"guard", Team::two, 1500, 530}};
    Stage stage(pack);
    stage.add_wizard(Team::one, {500, 500});
    stage.cast(stage.add_wizard(Team::two, {1540, 500}), "red", {1600, 500});
    stage.add_dummy(Team::two, {1520, 480});
    stage.run(1);
    const View blind = view_of(stage.world, *stage.content, Team::one);
    EXPECT_EQ(blind.allies.size(), 1U);
    EXPECT_EQ(blind.enemies.size() + blind.minions.size() + blind.buildings.size() + blind.balls.size() +
                  blind.fallen.size() + blind.events.size(),
              0U);

    stage.add_wizard(Team::one, {1520, 500});
    const View shared = view_of(stage.world, *stage.content, Team::one);
    for (const std::size_t count : {shared.enemies.size(), shared.minions.size(), shared.buildings.size(),
                                    shared.balls.size(), shared.fallen.size()})
        EXPECT_EQ(count, 1U);
    EXPECT_EQ(shared.events.size(), 2U);
}

TEST(View, RecallKeepsWhatWasSeenUntilTheRoundEnds) {
    FogMemory fog_memory;
    fog_memory.update({.fallen = {4}});
    fog_memory.update({});
    EXPECT_TRUE(fog_memory.fallen().contains(4));
    fog_memory.update({.match = {.started_at = 900}});
    EXPECT_FALSE(fog_memory.fallen().contains(4));
}

TEST(View, AWorldBuiltFromOnePredictsThePlayersWizardExactly) {
    Stage stage = Stage::match(shipped("crossing"));
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
        World predicted = world_from(view_of(stage.world, *stage.content, Team::one), {}, *stage.content);
        for (int tick = 0; tick < 10; ++tick) {
            stage.inputs[0].set_move(random.point_in({{-0.5F, -1}, {0.7F, 1}}));
            stage.inputs[0].ask_zoom(random.between(1.5F, 5));
            stage.inputs[0].shield = random.chance(0.1F);
            if (random.chance(0.1F)) stage.cast(0, "ward", {0, 0});
            step(predicted, *stage.content, stage.inputs);
            stage.run(1);
            ASSERT_EQ(predicted.wizards[0], stage.wizard(0));
        }
        EXPECT_FALSE(predicted.match.is_decided());
    }
}

void run(Fight& fight, Tick ticks) {
    for (; ticks > 0; --ticks) fight.advance();
}

TEST(Fork, ACopyGoesOnExactlyAsTheOriginal) {
    Fight original(content_of(shipped("three-roads")), 3, {}, {}, Opening::at_once);
    run(original, 2000);
    Fight fork = original;
    run(original, 2000);
    EXPECT_NE(fork.world(), original.world());
    run(fork, 2000);
    EXPECT_EQ(fork.world(), original.world());
}

TEST(Handover, APlayerWhoReplacesABotDoesNotPayForItsWideView) {
    Fight fight(content_of(shipped("crossing")), 3, {}, {}, Opening::at_once);
    const float free_zoom = fight.content().shared().view.free_zoom;
    run(fight, 20);
    ASSERT_LT(fight.world().wizards[0].zoom_goal, free_zoom);
    fight.set_bot(0, std::nullopt);
    fight.set_input(0, {});
    run(fight, 1);
    EXPECT_FLOAT_EQ(fight.world().wizards[0].zoom_goal, free_zoom);
}

TEST(Swap, TheSameContentChangesNothing) {
    Fight plain(content_of(shipped("crossing")), 3, {}, {}, Opening::at_once);
    run(plain, 600);
    Fight swapped = plain;
    swapped.swap_content(content_of(shipped("crossing")));
    run(plain, 600);
    run(swapped, 600);
    EXPECT_EQ(swapped.world().wizards, plain.world().wizards);
}

TEST(Swap, WhatHasHappenedFollowsTheEditedObjects) {
    Pack pack = open_field();
    pack.level.trees = {{900, 900}, {520, 500}};
    pack.level.turrets = {{"guard", Team::one, 100, 100}, {"guard", Team::one, 100, 300}};
    Stage stage(pack);
    stage.cast(stage.add_wizard(Team::one, {500, 500}), "blue", {900, 500});
    stage.run(10);
    stage.world.buildings[1].health = 100;

    pack.level.trees.erase(pack.level.trees.begin());
    pack.level.turrets.erase(pack.level.turrets.begin());
    pack.level.rocks = {{490, 500}};
    pack.rules.spells.erase(pack.rules.spells.begin());
    const SharedContent edited = content_of(pack, {"spells.blue.radius=40", "turrets.guard.health=800"});
    swap_content(stage.world, *stage.content, *edited);
    EXPECT_TRUE(stage.world.fallen.contains(edited->terrain.first_tree()));
    EXPECT_EQ(stage.world.buildings.at(0).health, 200);
    EXPECT_EQ(spell_of(stage.world.balls.at(0), *edited).id, "blue");
    EXPECT_NEAR(stage.world.balls[0].radius, 34, 0.01);
    EXPECT_FALSE(ground_of(stage.world, *edited).obstacle_at(stage.wizard(0).at, stage.wizard(0).half));
}

/// With ids, as the editor has a level, or without, as a server reads it from its file.
class SwapInASiege : public testing::TestWithParam<bool> {
protected:
    SwapInASiege() : fight_(content_with_ids(), 1, {}, {}, Opening::at_once) { run(fight_, 900); }

    SharedContent content_with_ids() {
        if (GetParam()) ids_.assign(pack_);
        return content_of(pack_);
    }

    /// Where each living one of a lane or a camp stands.
    std::vector<Vec2> places(MinionKind kind, std::size_t post) const {
        std::vector<Vec2> found;
        for (const Minion& minion : fight_.world().minions)
            if (minion.alive && minion.kind == kind && minion.post == post) found.push_back(minion.at);
        return found;
    }

    Pack pack_ = shipped("three-roads");
    InstanceIds ids_;
    Fight fight_;
};

TEST_P(SwapInASiege, DeletingALaneRemovesItsOwnMinionsAndNoOthers) {
    const auto second = places(MinionKind::lane, 1);
    const auto third = places(MinionKind::lane, 2);
    ASSERT_FALSE(second.empty() || third.empty());
    pack_.level.lanes.erase(pack_.level.lanes.begin());
    fight_.swap_content(content_with_ids());
    EXPECT_EQ(places(MinionKind::lane, 0), second);
    EXPECT_EQ(places(MinionKind::lane, 1), third);
    EXPECT_TRUE(places(MinionKind::lane, 2).empty());
}

TEST_P(SwapInASiege, DeletingACampLeavesTheOthersAndEveryTargetAsTheyWere) {
    const auto targets = [&] {
        View view;
        observe(fight_.world(), fight_.content(), Team::neutral, view);
        std::vector<Vec2> found;
        for (const Minion& minion : fight_.world().minions)
            if (const Unit* const target = view.find(minion.target);
                target && minion.alive && minion.kind == MinionKind::lane)
                found.push_back(target->at);
        return found;
    };
    while (targets().size() < 5 && fight_.world().tick < 9000) run(fight_, 10);
    const auto aimed_at = targets();
    const auto second = places(MinionKind::monster, 1);
    ASSERT_FALSE(second.empty() || aimed_at.empty());
    pack_.level.camps.erase(pack_.level.camps.begin());
    fight_.swap_content(content_with_ids());
    EXPECT_EQ(places(MinionKind::monster, 0), second);
    EXPECT_EQ(targets(), aimed_at);
}

INSTANTIATE_TEST_SUITE_P(WithIds, SwapInASiege, testing::Bool());

TEST(Swap, AnIdTellsAMovedTurretFromANewOneInItsPlace) {
    Pack pack = open_field();
    pack.level.turrets = {{"guard", Team::one, 100, 100}};
    InstanceIds ids;
    ids.assign(pack);
    Stage stage(pack);
    stage.world.buildings[0].health = 100;

    pack.level.turrets[0].x = 900;
    pack.level.turrets.insert(pack.level.turrets.begin(), {"guard", Team::one, 100, 100});
    ids.assign(pack);
    const SharedContent edited = content_of(pack);
    swap_content(stage.world, *stage.content, *edited);
    EXPECT_EQ(stage.world.buildings.at(0).health, edited->buildings[0].stats.health);
    EXPECT_EQ(stage.world.buildings.at(1).health, 100);
}

TEST(Swap, ASiegeSurvivesAnyEditInMidFight) {
    Pack pack = shipped("three-roads");
    Fight fight(content_of(pack), 1, {}, {}, Opening::at_once);
    const std::vector<std::function<void()>> edits{
        [&] { pack.level.lanes.pop_back(); },     [&] { pack.level.camps.pop_back(); },
        [&] { pack.level.turrets.pop_back(); },   [&] { pack.rules.minions.pop_back(); },
        [&] { pack.rules.spells.resize(2); },     [&] { pack.level.lanes[0].points.resize(2); },
        [&] { pack.rules.minions[0].size = 50; }, [&] { pack.level.rocks.push_back({2200, 460, 600, 100}); }};
    for (const auto& edit : edits) {
        run(fight, 500);
        edit();
        fight.swap_content(content_of(pack));
        run(fight, 20);
        for (const Minion& minion : fight.world().minions)
            EXPECT_FALSE(minion.alive && ground_of(fight.world(), fight.content()).obstacle_at(minion.at, minion.half));
    }
    EXPECT_EQ(fight.world().tick, 520 * std::ssize(edits));
}

} // namespace
} // namespace wd
