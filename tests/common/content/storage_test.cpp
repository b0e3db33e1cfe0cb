#include "common/content/json.hpp"
#include "common/content/setup.hpp"
#include "common/content/storage.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

Path level_with_own_rules(const TempFolder& folder) {
    Pack pack = open_field();
    pack.rules.wizard.speed = 77;
    pack.level.rules = "../rules/fast.rules.json";
    folder.write("rules/fast.rules.json", to_json(pack.rules));
    return folder.write("levels/a.level.json", to_json(pack.level));
}

TEST(Storage, APathToRulesStaysRightInANewPlace) {
    const TempFolder folder;
    save_level(open_level(level_with_own_rules(folder)), folder / "b.level.json");
    const Pack moved = load_pack(folder / "b.level.json");
    EXPECT_EQ(moved.level.rules, "rules/fast.rules.json");
    EXPECT_EQ(moved.rules.wizard.speed, 77);
}

TEST(Storage, APacksRulesLandBesideTheLevelAndNeverOverAnotherFile) {
    const TempFolder folder;
    save_level(open_level(level_with_own_rules(folder)), folder / "a.wdpack");
    folder.write("b.rules.json", "somebody's work");
    for (int twice = 0; twice < 2; ++twice) save_level(open_level(folder / "a.wdpack"), folder / "b.level.json");
    EXPECT_EQ(read_file(folder / "b.rules.json"), "somebody's work");
    EXPECT_EQ(load_pack(folder / "b.level.json").level.rules, "b-2.rules.json");
    EXPECT_EQ(load_pack(folder / "b.level.json").rules.wizard.speed, 77);
}

TEST(Storage, ALevelWhoseRulesAreMissingStillOpensAndSaves) {
    const TempFolder folder;
    const LevelFile opened =
        open_level(folder.write("a.level.json", to_json(Level{.rules = "clasic", .trees = {{1, 2}}})));
    EXPECT_THAT(opened.rules_error, HasSubstr(R"(did you mean "classic"?)"));
    save_level(opened, folder / "b.level.json");
    EXPECT_EQ(read_file(folder / "b.level.json"), read_file(folder / "a.level.json"));
    EXPECT_THAT(error_of([&] { save_level(opened, folder / "b.wdpack"); }),
                HasSubstr("a pack needs the level's rules"));
}

TEST(Paths, ReachRulesTeamsAndTheLevel) {
    Pack pack = open_field();
    pack.level.turrets = {{"guard", Team::two, 5, 6, 900}};
    pack.level.set = {
        {"team2.spells.red.radius", "50"}, {"Spells.RED.radius", "30"}, {"team2.turrets.guard.range", "321"}};
    const SharedContent content = content_of(pack, {"level.turrets.0.x=400", "wizard.loadout=blue"});
    EXPECT_EQ(content->rules(Team::one).spells[0].radius, 30);
    EXPECT_EQ(content->rules(Team::two).spells[0].radius, 50);
    EXPECT_EQ(content->buildings[0].at, Vec2(400, 6));
    EXPECT_EQ(content->buildings[0].stats.range, 321);
    EXPECT_EQ(content->buildings[0].stats.health, 900);
    EXPECT_EQ(content->loadout[Team::one], std::vector<std::uint8_t>{1});
}

TEST(Paths, AWrongOneIsRefusedByName) {
    const auto refusal = [](const std::string& change) {
        return error_of([&] { content_of(open_field(), {change}); });
    };
    EXPECT_THAT(refusal("spells.rde.radius=1"), HasSubstr(R"(did you mean "red"?)"));
    EXPECT_THAT(refusal("wizard.sped=1"), HasSubstr(R"(did you mean "speed"?)"));
    EXPECT_THAT(refusal("wizard.speed=-1"), HasSubstr("outside the range"));
    EXPECT_THAT(refusal("level.trees.0.x=1"), HasSubstr("there is no object"));
    EXPECT_THAT(refusal("team1.tree.width=1"), HasSubstr("the same for both teams"));
}

} // namespace
} // namespace wd
