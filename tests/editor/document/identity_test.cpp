#include "common/content/json.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/generator.hpp"
#include "editor/document/picking.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

#include <map>

namespace wd {
namespace {

using Instances = std::vector<InstanceId>;

template <class T> Instances instances_of(const std::vector<T>& list) {
    Instances ids;
    for (const T& item : list) ids.push_back(item.instance);
    return ids;
}

Instances all_instances(const Pack& pack) {
    Instances ids = instances_of(pack.rules.turrets);
    each_object(pack.level, [&](ObjectRef, const auto& object) { ids.push_back(object.instance); });
    return ids;
}

Level four_rocks() { return {.rules = "standard", .rocks = {{100, 100}, {300, 100}, {500, 100}, {700, 100}}}; }

TEST(Identity, StaysUniqueUnderRandomEditsAndComesBackWithUndoAndRedo) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Document document({shipped("three-roads")});
        std::vector<Instances> at_step{all_instances(document.pack())};
        Random random(seed);
        for (int command = 0; command < 120; ++command) {
            random_command(document, random);
            ASSERT_TRUE(has_unique_ids(document.pack())) << seed;
            at_step.resize(document.position());
            at_step.push_back(all_instances(document.pack()));
        }
        for (int jump = 0; jump < 30; ++jump) {
            document.go_to(random.below(static_cast<int>(at_step.size())));
            ASSERT_EQ(all_instances(document.pack()), at_step[document.position()]) << seed;
        }
    }
}

TEST(Identity, ReachesTheContentThatFightsRunOn) {
    const Document document({shipped("three-roads")});
    ASSERT_TRUE(has_unique_ids(document.pack()));
    EXPECT_EQ(instances_of(document.content()->level().lanes), instances_of(document.level().lanes));
    EXPECT_EQ(instances_of(document.content()->rules(Team::two).spells), instances_of(document.pack().rules.spells));
}

TEST(Identity, OfNewObjectsAndTheirTwinsHoldsWhileAStrokeGrows) {
    Document document(LevelFile{{{.symmetry = Symmetry::left_right}, open_field().rules}});
    std::vector<Tree> stroke;
    std::map<float, InstanceId> by_x;
    for (const float x : {100.F, 200.F, 300.F}) {
        stroke.push_back({x, 100});
        document.preview([&](Draft& draft) { add_objects(draft, {.trees = stroke, .rocks = {{50, 900}}}); });
        for (const Tree& tree : document.level().trees)
            EXPECT_EQ(by_x.emplace(tree.x, tree.instance).first->second, tree.instance);
        for (const Rock& rock : document.level().rocks)
            EXPECT_EQ(by_x.emplace(rock.x, rock.instance).first->second, rock.instance);
    }
    EXPECT_EQ(by_x.size(), 8U);
    EXPECT_EQ(document.added_in_gesture(), all_objects(document.level()));
    EXPECT_TRUE(has_unique_ids(document.pack()));
}

TEST(Identity, OfADeletedObjectIsNeverGivenToAnother) {
    Document document(LevelFile{{four_rocks(), open_field().rules}});
    const Instances before = instances_of(document.level().rocks);
    document.select({{kind_of<Rock>, 3}});
    const Level copied = extract(document.level(), document.selection());
    document.apply(erase_selection);
    document.apply([&](Draft& draft) { add_objects(draft, copied); });
    EXPECT_EQ(document.level(), four_rocks());
    EXPECT_THAT(before, testing::Not(testing::Contains(document.level().rocks[3].instance)));
}

TEST(Identity, GeneratingTheSameArenaAgainIsNoStep) {
    Document document({open_field("standard")});
    const Edit generate = [](Draft& draft) {
        draft.level = generate_level({}, draft.rules);
        draft.verbatim = true;
    };
    document.apply(generate);
    const Instances first = all_instances(document.pack());
    document.apply(generate);
    EXPECT_EQ(document.history().size(), 1U);
    EXPECT_EQ(all_instances(document.pack()), first);
    EXPECT_TRUE(has_unique_ids(document.pack()));
}

TEST(Identity, SurvivesAReloadAndTheSelectionWithIt) {
    const TempFolder folder;
    const Path file = folder.write("a.level.json", to_json(four_rocks()));
    Document document(open_level(file));
    const Instances before = instances_of(document.level().rocks);
    const Instances spells = instances_of(document.pack().rules.spells);
    document.select({{kind_of<Rock>, 0}, {kind_of<Rock>, 1}, {kind_of<Rock>, 3}});

    // The first is gone, the second has moved, the last has grown, and one is new.
    Level outside = four_rocks();
    outside.rocks = {{310, 120}, {500, 100}, {900, 900}, {700, 100, 200, 200}};
    write_file(file, to_json(outside));
    ASSERT_TRUE(document.sync_with_disk(true).reloaded);
    EXPECT_THAT(instances_of(document.level().rocks),
                testing::ElementsAre(before[1], before[2], testing::Not(testing::AnyOfArray(before)), before[3]));
    EXPECT_EQ(instances_of(document.pack().rules.spells), spells);
    EXPECT_EQ(document.selection(), (Selection{{kind_of<Rock>, 0}, {kind_of<Rock>, 3}}));
    EXPECT_THAT(document.history().back().label, testing::StartsWith("Reload: Add Rock 2; Delete Rock 0; "));

    document.undo();
    EXPECT_EQ(instances_of(document.level().rocks), before);
    EXPECT_EQ(document.selection().size(), 3U);
}

TEST(Identity, FollowsReorderedObjectsAndRenamedRowsIntoANewVersion) {
    const Document document(LevelFile{{four_rocks(), open_field("standard").rules}});
    Pack version = document.pack();
    std::ranges::reverse(version.level.rocks);
    std::swap(version.rules.spells[0], version.rules.spells[1]);
    version.rules.spells[3].id = "renamed";
    const Pack expected = version;
    clear_ids(version);
    inherit_ids(document.pack(), version);
    EXPECT_EQ(instances_of(version.level.rocks), instances_of(expected.level.rocks));
    EXPECT_EQ(instances_of(version.rules.spells), instances_of(expected.rules.spells));
}

TEST(Identity, KeepsPathsOnTheirObjects) {
    Level level = four_rocks();
    level.set = {{"level.rocks.0.width", "10"}, {"wizard.speed", "50"}, {"level.rocks.2.width", "30"}};
    Document document(LevelFile{{level, open_field().rules}});
    document.select({{kind_of<Rock>, 0}});
    document.apply(erase_selection);
    EXPECT_EQ(document.level().set, (Overrides{{"wizard.speed", "50"}, {"level.rocks.1.width", "30"}}));
    EXPECT_EQ(document.history().back().label, "Delete Rock 0");
}

TEST(Identity, LetsOneEditAddMoveAndDeleteUnderSymmetry) {
    Document document(
        LevelFile{{{.symmetry = Symmetry::left_right, .trees = {{100, 100}, {1900, 100}, {200, 200}, {1800, 200}}},
                   open_field().rules}});
    document.select({{kind_of<Tree>, 2}});
    document.apply([](Draft& draft) {
        draft.level.trees[2].y = 250;
        draft.level.trees.erase(draft.level.trees.begin());
        draft.level.trees.push_back({300, 300});
    });
    EXPECT_EQ(document.level().trees, (std::vector<Tree>{{200, 250}, {1800, 250}, {300, 300}, {1700, 300}}));
    EXPECT_EQ(document.selection(), (Selection{{kind_of<Tree>, 0}}));
}

TEST(ListChange, RunsBothWaysBetweenAnyTwoLists) {
    Random random(1);
    const auto random_list = [&] {
        std::vector<Tree> list;
        for (std::uint32_t id = 1; id <= 8; ++id)
            if (random.chance(0.7F))
                list.insert(random.chance(0.8F) ? list.end() : list.begin(),
                            {.x = static_cast<float>(random.below(2)), .instance = InstanceId{id}});
        return list;
    };
    for (int round = 0; round < 1000; ++round) {
        const std::vector<Tree> from = random_list();
        const std::vector<Tree> to = random_list();
        const auto change = ListChange<Tree>::between(from, to);
        std::vector<Tree> list = from;
        change.apply(list, Direction::redo);
        ASSERT_TRUE(list == to && instances_of(list) == instances_of(to)) << round;
        change.apply(list, Direction::undo);
        ASSERT_TRUE(list == from && instances_of(list) == instances_of(from)) << round;
    }
}

} // namespace
} // namespace wd
