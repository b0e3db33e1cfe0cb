#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

std::string problems_after(const std::function<void(Pack&)>& edit) {
    Pack pack = open_field();
    edit(pack);
    Names lines;
    for (const Problem& problem : find_problems(LevelFile{pack})) lines.push_back(describe(problem));
    return joined(lines, "\n");
}

TEST(Problems, ShippedLevelsHaveNone) {
    for (const std::string& name : shipped_levels())
        EXPECT_EQ(problems_after([&](Pack& pack) { pack = shipped(name); }), "") << name;
}

TEST(Problems, TreesAndRocksMayOverlap) {
    EXPECT_EQ(problems_after([](Pack& pack) {
                  pack.level.trees = {{900, 900}, {901, 900}};
                  pack.level.rocks = {{900, 900}};
              }),
              "");
}

TEST(Problems, ErrorsStopPlay) {
    EXPECT_EQ(problems_after([](Pack& pack) { pack.level.spawn_zones.pop_back(); }),
              "error: spawn_zones: team 2 has no spawn zone");
    EXPECT_EQ(problems_after([](Pack& pack) { pack.level.rocks = {{300, 1000, 200, 200}}; }),
              "error: spawn_zones[0]: it has no free ground for a wizard");
    EXPECT_EQ(problems_after([](Pack& pack) { pack.level.trees = {{5, 5}, {2001, 5}}; }),
              "error: trees[1]: (2001, 5) is outside the arena");
    EXPECT_EQ(problems_after([](Pack& pack) { pack.level.camps = {{"wolfes", 900, 900}}; }),
              R"(error: camps[0].type: unknown type "wolfes"; did you mean "wolves"?)");
    EXPECT_THAT(problems_after([](Pack& pack) { pack.level.set = {{"spells.green.radius", "1"}}; }),
                HasSubstr("error: set.spells.green.radius: unknown id"));
    EXPECT_THAT(problems_after([](Pack& pack) { pack.rules.wizard.loadout = {"rad"}; }),
                HasSubstr("error: wizard.loadout: unknown spell"));
    EXPECT_THAT(problems_after([](Pack& pack) { pack.level.mode = Mode::siege; }),
                HasSubstr("error: cores: a siege needs a core of team 1"));
    EXPECT_THAT(problems_after([](Pack& pack) {
                    pack = shipped("three-roads");
                    pack.level.rocks.push_back({2200, 1300, 40, 2600});
                }),
                HasSubstr("error: lanes[0]: it is blocked between its points 1 and 2"));
}

TEST(Problems, WarningsDoNot) {
    EXPECT_EQ(problems_after([](Pack& pack) { pack.level.turrets = {{"guard", Team::two, 300, 1000}}; }),
              "warning: spawn_zones[0]: all of it is under fire from hostile turrets");
    EXPECT_EQ(problems_after([](Pack& pack) { seal(pack.level, {300, 1000}, 200); }),
              "warning: spawn_zones: rocks keep the teams from reaching each other");
    EXPECT_EQ(problems_after([](Pack& pack) {
                  pack.level.turrets = {{"guard", Team::one, 900, 900}};
                  pack.level.rocks = {{910, 910}};
              }),
              "warning: turrets[0]: it overlaps a rock");
    EXPECT_THAT(problems_after([](Pack& pack) { pack.rules.spells[1].mana_required = 301; }),
                HasSubstr("warning: spells.blue.mana_required: nobody can afford it"));
}

} // namespace
} // namespace wd
