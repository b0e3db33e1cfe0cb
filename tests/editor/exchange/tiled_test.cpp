#include "common/content/storage.hpp"
#include "editor/exchange/tiled.hpp"
#include "tests/support/process.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

TiledImport import_text(const std::string& body, const TiledKinds& kinds = {},
                        const std::string& orientation = "orthogonal") {
    const TempFolder folder;
    return import_tiled(folder.write("a.tmx", "<map orientation=\"" + orientation +
                                                  R"(" width="20" height="10" tilewidth="32" tileheight="32">)" + '\n' +
                                                  body + "</map>"),
                        kinds);
}

TEST(Tiled, EveryQuirkLandsWhereTiledShowsIt) {
    const TempFolder folder;
    const Outcome outcome =
        run_command({"wizard-tool", "import", case_file("tiled/quirks.tmx"), "-o", folder / "a.level.json"});
    ASSERT_EQ(outcome.status, 0) << outcome.messages;
    EXPECT_THAT(outcome.output, HasSubstr("no \"team\" property"));
    const Level level = open_level(folder / "a.level.json").pack.level;
    EXPECT_EQ(level.trees,
              (std::vector<Tree>{{116, 68}, {232, 116}, {400, 100}, {516, 68}, {116, 268}, {216, 268}, {177, 490}}));
    EXPECT_EQ(level.spawn_zones, (std::vector<SpawnZone>{{Team::two, 390, 270, 20, 40}}));
    EXPECT_EQ(level.turrets, (std::vector<Turret>{{"guard", Team::two, 520, 260}}));
    EXPECT_EQ(level.bounds().size(), Vec2(640));
}

TEST(Tiled, ClassesAndLayersTakeKindsAndTheRestIsListed) {
    const TiledImport result = import_text(R"(<layer name="Floor"/>
        <group name="Walls"><objectgroup name="inner">
          <object id="1" x="10" y="20"><polygon points="0,0 -10,40 30,10"/></object>
          <object id="2" class="Oak" x="-50" y="5"><point/></object>
        </objectgroup></group>
        <objectgroup name="Things"><properties><property name="Team" value="2"/></properties>
          <object id="3" type="chest"/><object id="4"/><object id="5" type="turret" name="Gate" x="1" y="2">
            <properties><property name="type" value="bastion"/><property name="range" value="99.5"/></properties></object>
        </objectgroup>)",
                                           {{"walls", TiledKind::rock}, {"oak", TiledKind::tree}});
    EXPECT_EQ(result.level.rocks, (std::vector<Rock>{{20, 40, 40, 40}}));
    EXPECT_EQ(result.level.trees, (std::vector<Tree>{{-50, 5}}));
    EXPECT_EQ(
        result.level.turrets,
        (std::vector<Turret>{{.type = "bastion", .team = Team::two, .x = 1, .y = 2, .range = 99.5F, .name = "Gate"}}));
    EXPECT_EQ(result.unmapped, (std::set<std::string>{"Things", "chest"}));
    EXPECT_THAT(result.notes, testing::UnorderedElementsAre(HasSubstr("tile layer \"Floor\""),
                                                            HasSubstr("\"chest\" has no kind (1 object: id 3)"),
                                                            HasSubstr("layer \"Things\"")));
}

TEST(Tiled, EachAlignmentHangsATileFromItsOwnPoint) {
    for (const auto& [alignment, centre] : {std::pair{"topleft", Vec2{110, 120}},
                                            {"top", {100, 120}},
                                            {"right", {90, 100}},
                                            {"bottomright", {90, 80}},
                                            {"unspecified", {110, 80}}}) {
        const std::string body = fmt::format(
            R"(<tileset firstgid="1" tilewidth="20" tileheight="40" objectalignment="{}"><tile id="2" class="tree"/></tileset>
            <objectgroup><object gid="{}" x="100" y="100"/></objectgroup>)",
            alignment, 0xF0000003U);
        EXPECT_EQ(position_of(import_text(body).level.trees.at(0)), centre) << alignment;
    }
}

TEST(Tiled, RefusalsNameTheCause) {
    const auto refusal = [](const std::string& body, const char* orientation = "orthogonal") {
        return error_of([&] { import_text(body, {}, orientation); });
    };
    for (const char* const orientation : {"isometric", "staggered", "hexagonal"})
        EXPECT_THAT(refusal("", orientation), HasSubstr(orientation));
    EXPECT_THAT(refusal(R"(<objectgroup><object x="1,5"/></objectgroup>)"), HasSubstr("a.tmx:2: x: expected a number"));
    EXPECT_THAT(refusal(R"(<objectgroup><object template="gone.tx"/></objectgroup>)"),
                HasSubstr("gone.tx: cannot read"));
    EXPECT_THAT(refusal(R"(<objectgroup><object gid="7"/></objectgroup>)"), HasSubstr("no tileset has the tile 7"));
    EXPECT_THAT(refusal("<objectgroup>"), HasSubstr("damaged or cut short"));
    EXPECT_THAT(
        refusal(
            R"(<objectgroup><object type="spawn"><properties><property name="team" value="red"/></properties></object></objectgroup>)"),
        HasSubstr("team: expected a number"));
}

} // namespace
} // namespace wd
