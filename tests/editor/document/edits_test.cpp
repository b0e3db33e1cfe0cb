#include "common/content/json.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/generator.hpp"
#include "editor/document/picking.hpp"
#include "editor/document/planting.hpp"
#include "editor/document/rule_edits.hpp"
#include "editor/document/symmetry.hpp"
#include "tests/support/files.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

Document with_all_selected(Level level) {
    Document document(LevelFile{{std::move(level), open_field().rules}});
    document.select(all_objects(document.level()));
    return document;
}

bool is_symmetric(Level level) {
    const std::size_t before = count_objects(level);
    complete_symmetry(level);
    return count_objects(level) == before;
}

TEST(Edits, FlipAndTurnAGroupAboutItsMiddle) {
    Document document = with_all_selected({.rocks = {{100, 100, 40, 20}, {300, 200, 40, 20}}});
    document.apply([](Draft& draft) { flip_selection(draft, Axis::x); });
    EXPECT_EQ(document.level().rocks[0], (Rock{300, 100, 40, 20}));
    document.apply(turn_selection);
    EXPECT_EQ(document.level().rocks[0], (Rock{250, 250, 20, 40}));
}

TEST(Edits, AlignEdgesAndDistributeCentres) {
    Document document = with_all_selected({.rocks = {{100, 0, 40, 20}, {300, 400, 80, 20}, {200, 30, 20, 20}}});
    document.apply([](Draft& draft) {
        align_selection(draft, Axis::x, Alignment::low);
        distribute_selection(draft, Axis::y);
    });
    EXPECT_EQ(document.level().rocks, (std::vector<Rock>{{100, 0, 40, 20}, {120, 400, 80, 20}, {90, 200, 20, 20}}));
}

TEST(Edits, LeaveLockedObjectsAlone) {
    Document document = with_all_selected({.trees = {{1, 1}, {.x = 2, .y = 2, .locked = true}}});
    EXPECT_EQ(document.selection().size(), 1U);
    document.select({{kind_of<Tree>, 0}, {kind_of<Tree>, 1}});
    document.apply([](Draft& draft) { move_selection(draft, {5, 5}); });
    document.apply(erase_selection);
    EXPECT_EQ(document.level().trees, (std::vector<Tree>{{.x = 2, .y = 2, .locked = true}}));
}

TEST(Edits, CopiedTextPastesIntoAnotherLevel) {
    const Document source = with_all_selected(shipped("three-roads").level);
    Document target = with_all_selected({});
    target.apply([&](Draft& draft) {
        add_objects(draft, from_json<Level>(to_json(extract(source.level(), source.selection())), ""));
    });
    EXPECT_EQ(target.selection(), source.selection());
    EXPECT_EQ(target.level().lanes, source.level().lanes);
    EXPECT_EQ(target.level().turrets, source.level().turrets);
}

TEST(Edits, ADecimalCommaIsReadUnlessItIsAmbiguous) {
    EXPECT_EQ(normalise_typed_number("2,5"), "2.5");
    EXPECT_EQ(normalise_typed_number("0,125"), "0.125");
    EXPECT_THAT(error_of([] { normalise_typed_number("1,000"); }), HasSubstr("could mean two things"));
}

TEST(Picking, FindsStackedObjectsSmallestFirstAndSnapsToNeighbours) {
    const Document document = with_all_selected(
        {.spawn_zones = {{Team::one, 500, 500, 200, 200}}, .trees = {{500, 500}}, .rocks = {{500, 500}}});
    EXPECT_EQ(objects_at(document.level(), document.setup(), {505, 505}, 0),
              (std::vector<ObjectRef>{{kind_of<Tree>, 0}, {kind_of<Rock>, 0}, {kind_of<SpawnZone>, 0}}));
    EXPECT_EQ(
        snap(document.level(), document.setup(), Rect::around({613, 667}, 10), {}, {.grid = 50, .reach = 5}).offset,
        Vec2(-3, -17));
}

TEST(Symmetry, MirrorsPlacingMovingEditingAndDeletingAndSwapsTeams) {
    for (const auto& [symmetry, image] : {std::pair{Symmetry::left_right, Vec2{1690, 400}},
                                          {Symmetry::top_bottom, {310, 1600}},
                                          {Symmetry::half_turn, {1690, 1600}}}) {
        Document document = with_all_selected({.symmetry = symmetry});
        document.apply([](Draft& draft) { add_objects(draft, {.turrets = {{"guard", Team::one, 300, 400}}}); });
        document.apply([](Draft& draft) { move_selection(draft, {10, 0}); });
        document.apply([](Draft& draft) { set_field(draft, "range", "99"); });
        EXPECT_EQ(document.level().turrets.at(1), (Turret{"guard", Team::two, image.x, image.y, {}, 99}));
        document.apply(erase_selection);
        EXPECT_TRUE(document.level().turrets.empty());
    }
}

TEST(Symmetry, WithBothTwinsSelectedTheOneInHandLeads) {
    Document document = with_all_selected({.symmetry = Symmetry::left_right, .trees = {{300, 400}, {1700, 400}}});
    document.apply([](Draft& draft) {
        draft.lead = {1700, 400};
        move_selection(draft, {50, 0});
    });
    EXPECT_EQ(document.level().trees, (std::vector<Tree>{{250, 400}, {1750, 400}}));
}

TEST(Symmetry, AnObjectOnTheAxisIsItsOwnTwinUntilItLeaves) {
    Document document = with_all_selected({.symmetry = Symmetry::left_right});
    document.apply([](Draft& draft) { add_objects(draft, {.rocks = {{1000, 400}}}); });
    EXPECT_EQ(document.level().rocks.size(), 1U);
    document.apply([](Draft& draft) { move_selection(draft, {100, 0}); });
    EXPECT_EQ(document.level().rocks, (std::vector<Rock>{{1100, 400}, {900, 400}}));
}

TEST(Symmetry, ALaneAcrossTheAxisKeepsItsShape) {
    Document document = with_all_selected(
        {.symmetry = Symmetry::left_right, .lanes = {{{{100, 500}, {600, 300}, {1400, 300}, {1900, 500}}}}});
    document.apply([](Draft& draft) { draft.level.lanes[0].points[2] = {1500, 200}; });
    document.apply(
        [](Draft& draft) { draft.level.lanes[0].points.insert(draft.level.lanes[0].points.begin() + 1, {200, 250}); });
    EXPECT_EQ(document.level().lanes.at(0).points,
              (std::vector<Vec2>{{100, 500}, {200, 250}, {500, 200}, {1500, 200}, {1800, 250}, {1900, 500}}));
}

TEST(Brush, KeepsItsSpacingAndItsDensityAndStaysOffTheLanes) {
    Pack pack = shipped("three-roads");
    pack.level.trees.clear();
    const auto paint = [&](float density) {
        ForestStroke stroke(content_of(pack), {.radius = 500, .spacing = 60, .density = density}, 1);
        for (const Vec2 point : {Vec2{1500, 1300}, Vec2{2900, 1300}, Vec2{1500, 1300}}) stroke.move_to(point);
        return stroke.trees();
    };
    const std::vector<Tree> thick = paint(1);
    EXPECT_GT(thick.size(), paint(0.1F).size() * 2);
    for (const Tree& tree : thick) {
        EXPECT_GT(std::abs(tree.y - 1300), 90);
        for (const Tree& other : thick) {
            ASSERT_TRUE(&tree == &other || distance(position_of(tree), position_of(other)) >= 60);
            ASSERT_GE(distance(position_of(tree), mirrored(position_of(other), pack.level)), 60);
        }
    }
}

TEST(Generator, MakesSymmetricLevelsWithNoProblems) {
    const Rules rules = open_field("standard").rules;
    for (int seed = 0; seed < 36; ++seed) {
        const GeneratorOptions options{.seed = seed,
                                       .mode = static_cast<Mode>(seed % 2),
                                       .symmetry = static_cast<Symmetry>(1 + seed % 3),
                                       .width = 2000 + 60 * static_cast<float>(seed),
                                       .height = 2000};
        const Level level = generate_level(options, rules);
        EXPECT_TRUE(find_problems(LevelFile{{level, rules}}).empty()) << seed;
        EXPECT_TRUE(is_symmetric(level)) << seed;
        EXPECT_EQ(level.turrets.size(), 4U) << seed;
        EXPECT_GT(level.trees.size(), 20U) << seed;
    }
}

TEST(Rows, OneThatAnotherLevelUsesCannotLeaveTheSharedSet) {
    const TempFolder folder;
    Pack pack = shipped("crossing");
    pack.level.rules = "shared.rules.json";
    folder.write("shared.rules.json", to_json(pack.rules));
    const Document document(open_level(folder.write("mine.level.json", to_json(pack.level))));
    pack.level.set = {{"team1.spells.red.radius", "20"}, {"wizard.loadout", "blue, ward"}};
    folder.write("theirs.level.json", to_json(pack.level));
    const auto refusal = [&](const char* table, const char* id) {
        return error_of([&] { require_row_unused_elsewhere(document, table, id); });
    };
    for (const auto& [table, id] : {std::pair{"turrets", "guard"}, {"spells", "red"}, {"spells", "ward"}})
        EXPECT_NE(refusal(table, id).find("also used by theirs"), std::string::npos) << id;
    EXPECT_EQ(refusal("turrets", "bastion"), "no error");
}

} // namespace
} // namespace wd
