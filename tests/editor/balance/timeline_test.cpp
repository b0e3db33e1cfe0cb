#include "editor/balance/batch.hpp"
#include "editor/balance/derived.hpp"
#include "editor/balance/timeline.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

Timeline whole_duel() {
    Timeline timeline(fight_of({}, content_of(shipped("crossing")), 0));
    timeline.extend(std::chrono::seconds(60));
    return timeline;
}

TEST(Timeline, ScrubbingEitherWayGivesTheSameMoment) {
    Timeline timeline = whole_duel();
    timeline.seek(700);
    const World first = timeline.now().world();
    timeline.seek(timeline.end());
    EXPECT_TRUE(timeline.now().world().match.is_decided());
    timeline.seek(700);
    EXPECT_EQ(timeline.now().world(), first);
}

TEST(Timeline, AnEditBendsTheFutureAndKeepsThePast) {
    Timeline timeline = whole_duel();
    const FightTrack before = timeline.track();
    timeline.seek(600);
    timeline.fork(content_of(shipped("crossing"), {"team2.wizard.speed=0"}), false);
    timeline.fork(content_of(shipped("crossing"), {"team2.wizard.speed=20"}), true);
    timeline.extend(std::chrono::seconds(60));
    EXPECT_EQ(timeline.tick(), 600);
    EXPECT_EQ(timeline.track().at(100, 1).at, before.at(100, 1).at);
    EXPECT_NE(timeline.track().at(110, 1).at, before.at(110, 1).at);
    EXPECT_EQ(timeline.ghost().at(110, 1).at, before.at(110, 1).at);

    timeline.seek(10);
    timeline.seek(660);
    EXPECT_EQ(timeline.now().world().wizards[1].at, timeline.track().at(110, 1).at);
}

TEST(Timeline, AnotherTeamSizeStartsAgain) {
    Timeline timeline = whole_duel();
    timeline.seek(600);
    timeline.fork(content_of(shipped("crossing"), {"level.team_size=3"}), false);
    EXPECT_EQ(timeline.tick(), 0);
    EXPECT_EQ(timeline.track().wizards, 6U);
}

TEST(Derived, CountsHitsWithTheRamp) {
    const TurretType turret{.damage = 50, .interval = 2, .ramp = 0.5F, .ramp_max = 1};
    const std::vector<Derived> figures = derive(turret, Rules{});
    EXPECT_EQ(figures[0].value, 25);
    EXPECT_EQ(figures[1].value, 4);
    EXPECT_EQ(figures[2].value, 6);
}

} // namespace
} // namespace wd
