#include "common/bots/steering.hpp"
#include "editor/balance/batch.hpp"
#include "tests/support/stage.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace wd {
namespace {

constexpr int duels = 10'000;
constexpr int sieges = 500;

double report(const std::string& what, double figure) {
    fmt::print("    {:<58}{:8.1f}\n", what, figure);
    return figure;
}

Tally play(const std::string& level, BotKind one = {}, BotKind two = {}, const Names& changes = {}) {
    const SharedContent content = content_of(shipped(level), changes);
    return run_batch({.fights = content->level().mode == Mode::siege ? sieges : duels,
                      .seed = 2027,
                      .team_one = one,
                      .team_two = two},
                     content);
}

double wins(const std::string& what, const Tally& tally, Team team = Team::one) {
    return report(what + ", %", 100 * tally.share(tally.wins[team]));
}

TEST(Skill, EachBeatsTheOneBelow) {
    for (const char* const level : {"crossing", "classic", "three-roads"}) {
        EXPECT_GE(wins(fmt::format("{}: hard beats normal", level), play(level, {Skill::hard}, {Skill::normal})), 70);
        EXPECT_GE(
            wins(fmt::format("{}: normal beats easy", level), play(level, {Skill::easy}, {Skill::normal}), Team::two),
            70);
    }
}

TEST(Skill, NoStyleIsHopeless) {
    for (const Style style : {Style::brawler, Style::sniper, Style::cautious})
        EXPECT_NEAR(wins(to_string({Skill::normal, style}) + " beats normal", play("crossing", {Skill::normal, style})),
                    50, 20);
}

/// Plays team 2's wizard. It sees the whole world, which only makes a trick stronger.
using Trick = std::function<Input(const World&, const Content&, Route&)>;

double wins_against(const std::string& what, Skill skill, const std::string& level, const Trick& trick) {
    const SharedContent content = content_of(shipped(level));
    Tally tally(*content);
    for (int index = 0; index < duels; ++index) {
        Fight fight = fight_of({.seed = 2027, .team_one = {skill}}, content, index);
        fight.set_bot(1, std::nullopt);
        for (Route route; !fight.world().match.is_decided(); tally.record(fight.world())) {
            if (fight.world().tick % think_interval == 0) fight.set_input(1, trick(fight.world(), *content, route));
            fight.advance();
        }
    }
    return wins(what, tally);
}

Input walking_to(Vec2 goal, const World& world, const Content& content, Route& route) {
    Input input;
    input.set_move(walk_toward(goal, route, ground_of(world, content), world.wizards[1], content.rules(Team::two),
                               world.tick, think_interval));
    input.ask_zoom(content.rules(Team::two).view.free_zoom);
    return input;
}

/// Red and blue in turn, straight at the enemy.
Input firing(Input input, const World& world) {
    input.cast = static_cast<SpellIndex>(world.tick / think_interval % 2);
    input.set_aim(world.wizards[0].at);
    return input;
}

TEST(Skill, EasyBeatsAWizardThatStandsStill) {
    for (const char* const level : {"crossing", "classic"})
        EXPECT_GE(wins_against(fmt::format("{}: easy beats standing still", level), Skill::easy, level,
                               [](auto&&...) { return Input{}; }),
                  95);
}

TEST(Skill, HardBeatsCheapTricks) {
    const Trick camper = [](const World& world, const Content& content, Route& route) {
        const Input input = walking_to(content.buildings.back().at + Vec2{50, 0}, world, content, route);
        return sight_of(world.wizards[1], content).touches(world.wizards[0].box()) ? firing(input, world) : input;
    };
    const Trick spammer = [](const World& world, const Content& content, Route& route) {
        const bool near = within(world.wizards[0].at, world.wizards[1].at, 150);
        return firing(walking_to(world.wizards[near ? 1 : 0].at, world, content, route), world);
    };
    const Trick runner = [](const World& world, const Content& content, Route& route) {
        // The farthest of several points within the storm's ring.
        const Vec2 centre = content.terrain.bounds().centre();
        const float radius =
            std::min(600.F, 0.8F * storm_radius(world.match, world.tick + 120, content).value_or(infinity));
        Vec2 goal = centre;
        for (const Vec2 way :
             {Vec2{1, 0}, {0.7F, 0.7F}, {0, 1}, {-0.7F, 0.7F}, {-1, 0}, {-0.7F, -0.7F}, {0, -1}, {0.7F, -0.7F}})
            if (distance(centre + way * radius, world.wizards[0].at) > distance(goal, world.wizards[0].at))
                goal = centre + way * radius;
        return walking_to(goal, world, content, route);
    };
    EXPECT_GE(wins_against("hard beats camping at a turret", Skill::hard, "crossing", camper), 70);
    EXPECT_GE(wins_against("hard beats casting without pause", Skill::hard, "crossing", spammer), 70);
    EXPECT_GE(wins_against("hard beats running away", Skill::hard, "crossing", runner), 70);
}

TEST(Standard, DuelsAreFairBriskAndVaried) {
    for (const Skill skill : {Skill::easy, Skill::normal, Skill::hard}) {
        const Tally tally = play("crossing", {skill}, {skill});
        const std::string name = to_string({skill});
        for (const Team team : playing_teams)
            EXPECT_NEAR(wins(fmt::format("{}: team {} wins", name, number_of(team)), tally, team), 50, 2);
        EXPECT_LT(wins(name + ": draws", tally, Team::neutral), 3);
        EXPECT_LT(report(name + ": ended by the storm, %", 100 * tally.share(tally.storm_endings)), 15);
        const double median = report(name + ": median round, s", tally.median_seconds());
        EXPECT_TRUE(median >= 20 && median <= 75);
        const auto rarest = std::ranges::min(std::span(tally.spells).first(8), {}, &Usage::uses);
        EXPECT_GT(report(name + ": casts of the rarest spell in 100 rounds", 100 * tally.share(rarest.uses)), 50);
    }
}

TEST(Classic, DuelsAreFair) {
    const Tally tally = play("classic");
    for (const Team team : playing_teams)
        EXPECT_NEAR(wins(fmt::format("classic: team {} wins", number_of(team)), tally, team), 50, 2);
}

TEST(Standard, SiegesEnd) {
    const Tally tally = play("three-roads");
    EXPECT_EQ(report("longest siege, minutes", to_seconds(tally.lengths.rbegin()->first) / 60) < 30, true);
    const double median = report("median siege, minutes", tally.median_seconds() / 60);
    EXPECT_TRUE(median >= 4 && median <= 12);
    EXPECT_NEAR(wins("siege: team 1 wins", tally), 50, 7);
}

TEST(Balance, BotsRespondToIt) {
    EXPECT_GE(wins("red does half again as much damage",
                   play("crossing", {}, {}, {"team1.spells.red.damage_per_radius=1.5"})),
              60);
    EXPECT_GE(wins("only team 1 may zoom out", play("crossing", {}, {}, {"team2.view.zoom_min=5"})), 55);
}

TEST(Batches, DoNotDependOnTheNumberOfThreads) {
    for (const auto& [level, fights] : {std::pair{"crossing", duels}, {"three-roads", 40}}) {
        const SharedContent content = content_of(shipped(level));
        EXPECT_EQ(run_batch({.fights = fights, .threads = 1}, content),
                  run_batch({.fights = fights, .threads = 2}, content));
    }
}

} // namespace
} // namespace wd
