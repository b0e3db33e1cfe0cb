#include "common/content/json.hpp"
#include "editor/document/autosave.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/picking.hpp"
#include "editor/document/planting.hpp"
#include "editor/document/rule_edits.hpp"
#include "editor/document/symmetry.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/files.hpp"
#include "tests/support/random_edits.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

struct OnDisk {
    TempFolder folder;
    std::string original = read_file(case_file("levels/clean.level.json"));
    Path file = folder.write("a.level.json", original);
    Document document{open_level(file)};

    void move_tree(float by = 10) {
        document.select({{kind_of<Tree>, 1}});
        document.apply([&](Draft& draft) { move_selection(draft, {by, 0}); });
    }
};

TEST(History, UndoingRandomCommandsGivesTheOriginalBytesAndRedoingThemTheLast) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Document document({shipped("three-roads")});
        const auto bytes = [&] {
            return to_json(document.level()) + to_json(document.pack().rules) + to_json(document.scenario());
        };
        const std::string original = bytes();
        Random random(seed);
        for (int command = 0; command < 150; ++command) random_command(document, random);
        const std::string last = bytes();
        const std::size_t steps = document.position();
        ASSERT_GT(steps, 20U);
        EXPECT_EQ(from_json<Level>(to_json(document.level()), "level"), document.level());
        for (std::size_t step = 0; step < steps; ++step) document.undo();
        ASSERT_EQ(bytes(), original) << seed;
        EXPECT_FALSE(document.is_modified());
        for (std::size_t step = 0; step < steps; ++step) document.redo();
        ASSERT_EQ(bytes(), last) << seed;
    }
}

TEST(History, AGestureIsOneStepAndUndoInTheMiddleOfOneCancelsIt) {
    OnDisk work;
    Document& document = work.document;
    work.move_tree();
    const Level moved = document.level();
    for (const float by : {1.F, 2.F, 3.F}) document.preview([&](Draft& draft) { move_selection(draft, {by, 0}); });
    EXPECT_EQ(document.level().trees[1].x, 1013.1F);
    document.undo();
    document.commit();
    EXPECT_EQ(document.level(), moved);
    EXPECT_EQ(document.history().size(), 1U);
}

TEST(History, ChangeATurretScatterTreesUndoOnceAndOnlyTheTreesGo) {
    OnDisk work;
    Document& document = work.document;
    document.select({{kind_of<Turret>, 0}});
    document.preview([](Draft& draft) { set_field(draft, "type", "other"); });
    ForestStroke stroke(document.content(), {}, 1);
    stroke.move_to({1000, 200});
    document.apply([&](Draft& draft) { add_objects(draft, {.trees = stroke.trees()}); });
    ASSERT_GT(document.level().trees.size(), 2U);
    document.undo();
    EXPECT_EQ(document.level().trees.size(), 2U);
    EXPECT_EQ(document.level().turrets[0].type, "other");
}

TEST(History, ARefusedEditLeavesNothingBehind) {
    OnDisk work;
    work.document.select(all_objects(work.document.level()));
    EXPECT_THAT(error_of([&] { work.document.apply([](Draft& draft) { set_field(draft, "width", "0"); }); }),
                HasSubstr("outside the range"));
    EXPECT_EQ(to_json(work.document.level()), work.original);
    EXPECT_FALSE(work.document.is_modified());
}

TEST(History, TenThousandObjectsCanBeDraggedDeletedAndBroughtBack) {
    Document document({make_large_level(1, 10'000)});
    const Level original = document.level();
    document.select(all_objects(original));
    document.apply([](Draft& draft) { move_selection(draft, {5, 0}); });
    EXPECT_EQ(document.level().trees.back().x, original.trees.back().x + 5);
    document.apply(erase_selection);
    EXPECT_EQ(count_objects(document.level()), 0U);
    document.go_to(0);
    EXPECT_EQ(document.level(), original);
    EXPECT_EQ(document.selection().size(), 10'002U);
}

TEST(Saving, MoveSaveUndoSaveGivesTheOriginalBytesHoweverQuickly) {
    OnDisk work;
    work.move_tree();
    work.document.save_as(work.file);
    EXPECT_EQ(read_file(work.file), replaced(work.original, "1000.1", "1010.1"));
    work.document.undo();
    EXPECT_TRUE(work.document.is_modified());
    work.document.save_as(work.file);
    EXPECT_EQ(read_file(work.file), work.original);
    EXPECT_FALSE(work.document.sync_with_disk(true).any);
}

TEST(Saving, AFailureLeavesTheWorkUnsavedAndWhereItWas) {
    OnDisk work;
    work.move_tree();
    EXPECT_THAT(error_of([&] { work.document.save_as(work.folder / "nowhere/b.level.json"); }),
                HasSubstr("cannot save"));
    EXPECT_TRUE(work.document.is_modified());
    EXPECT_EQ(work.document.file(), work.file);
}

TEST(Rules, AnEditGoesToTheLevelOrToTheSharedSet) {
    OnDisk work;
    Document& document = work.document;
    const Path shared = work.folder.write("shared.rules.json", to_json(document.pack().rules));
    const Path sibling = work.folder.write("b.level.json", replaced(work.original, "classic", "shared.rules.json"));
    document.use_rules("shared.rules.json");
    EXPECT_EQ(levels_sharing_rules(document), std::vector{sibling});
    document.apply([](Draft& draft) { set_rule(draft, "spells.red.radius", "30", RuleScope::level); });
    document.apply([](Draft& draft) { set_rule(draft, "spells.blue.radius", "20", RuleScope::shared); });
    document.save_as(work.file);
    EXPECT_EQ(open_level(work.file).pack.level.set, (Overrides{{"spells.red.radius", "30"}}));
    EXPECT_EQ(load_rules(shared).spells[0].radius, 35);
    EXPECT_EQ(load_rules(shared).spells[1].radius, 20);
    document.apply([](Draft& draft) { set_rule(draft, "spells.red.radius", "35", RuleScope::level); });
    EXPECT_TRUE(document.level().set.empty());
}

TEST(Rules, ALevelsOwnCopyIsSavedBesideIt) {
    OnDisk work;
    work.document.apply([](Draft& draft) { draft.level.rules = unsaved_rules; });
    for (const char* const speed : {"50", "60"}) {
        work.document.apply([&](Draft& draft) { set_rule(draft, "wizard.speed", speed, RuleScope::shared); });
        work.document.save_as(work.file);
    }
    EXPECT_EQ(load_pack(work.file).level.rules, "a.rules.json");
    EXPECT_EQ(load_pack(work.file).rules.wizard.speed, 60);
    work.document.go_to(0);
    work.document.save_as(work.file);
    EXPECT_EQ(read_file(work.file), work.original);
    EXPECT_EQ(load_pack(work.file).rules.wizard.speed, 30);
}

TEST(Rules, RowsKeepTheirReferencesWhole) {
    OnDisk work;
    Document& document = work.document;
    document.apply([](Draft& draft) {
        draft.rules.wizard.loadout = {"blue", "red"};
        draft.level.set = {
            {"team1.spells.red.radius", "9"}, {"team2.wizard.loadout", "red, blue"}, {"spells.blue.speed", "1"}};
        rename_row(draft, "spells", "red", "fire");
        rename_row(draft, "turrets", "guard", "tower");
        remove_row(draft, "spells", "blue");
    });
    EXPECT_EQ(document.level().set, (Overrides{{"team1.spells.fire.radius", "9"}, {"team2.wizard.loadout", "fire"}}));
    EXPECT_EQ(document.level().turrets[1].type, "tower");
    EXPECT_TRUE(document.problems().empty());
    EXPECT_THAT(error_of([&] { document.apply([](Draft& draft) { remove_row(draft, "turrets", "tower"); }); }),
                HasSubstr("2 of this level's objects"));
}

TEST(Autosave, KeepsAScenarioThatIsAllThatIsUnsaved) {
    OnDisk work;
    work.document.apply([](Draft& draft) { add_actor(draft.scenario, ActorKind::wizard, Team::one, {100, 100}); });
    Autosave(work.folder / "recovery").update(work.document);
    const Autosave::Orphan orphan = Autosave(work.folder / "recovery").find_orphans().at(0);
    const Document recovered = Autosave::recover(orphan);
    EXPECT_FALSE(recovered.is_modified());
    EXPECT_TRUE(recovered.has_unsaved_scenario());
    EXPECT_EQ(recovered.scenario(), work.document.scenario());
    EXPECT_EQ(recovered.history().at(0).label, "Recover: Add wizard1");
    Autosave::forget(orphan);
    EXPECT_TRUE(std::filesystem::is_empty(work.folder / "recovery"));
}

TEST(Saving, AScenarioIsUnsavedWheneverItDiffersFromItsFile) {
    OnDisk work;
    Document& document = work.document;
    for (const float x : {100.F, 200.F})
        document.apply([&](Draft& draft) { add_actor(draft.scenario, ActorKind::dummy, Team::two, {x, 100}); });
    document.save_scenario_as(work.folder / "a.scenario.json", "a.level.json");
    EXPECT_FALSE(document.has_unsaved_scenario());
    EXPECT_EQ(load_scenario(document.scenario_file()).level, "a.level.json");
    EXPECT_EQ(load_scenario(document.scenario_file()).dummies, document.scenario().dummies);
    document.undo();
    EXPECT_TRUE(document.has_unsaved_scenario());
    document.redo();
    EXPECT_FALSE(document.has_unsaved_scenario());
}

TEST(Autosave, OnlyAnEditorThatIsGoneLeavesWorkToRecover) {
    OnDisk work;
    const Autosave next(work.folder / "recovery");
    {
        Autosave running(work.folder / "recovery");
        work.document.apply([](Draft& draft) { set_rule(draft, "spells.red.radius", "30", RuleScope::shared); });
        running.update(work.document);
        EXPECT_TRUE(next.find_orphans().empty());
    }
    EXPECT_EQ(read_file(work.file), work.original);
    const Document recovered = Autosave::recover(next.find_orphans().at(0));
    EXPECT_EQ(recovered.pack(), work.document.pack());
    EXPECT_EQ(recovered.file(), work.file);
    EXPECT_TRUE(recovered.is_modified());
    Autosave::forget(next.find_orphans().at(0));
    EXPECT_TRUE(next.find_orphans().empty());
}

} // namespace
} // namespace wd
