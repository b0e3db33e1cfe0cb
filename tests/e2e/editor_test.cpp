#include "editor/document/symmetry.hpp"
#include "tests/e2e/open_editor.hpp"

#include <gtest/gtest.h>

#include <csignal>

namespace wd {
namespace {

Level small_level() {
    return {.width = 2400,
            .height = 1600,
            .spawn_zones = {{Team::one, 300, 800, 200, 200}, {Team::two, 2100, 800, 200, 200}},
            .trees = {{1000, 400}}};
}

TEST(Editor, TheBrushPaintsBothSidesAndOneUndoTakesTheStrokeBack) {
    const OpenEditor editor(small_level());
    editor.desktop.keys({"alt+1", "b"});
    editor.drag({300, 1300}, {900, 1300});
    const Level painted = editor.save();
    ASSERT_GT(painted.trees.size(), 15U);
    for (const Tree& tree : std::span(painted.trees).subspan(1))
        EXPECT_EQ(std::ranges::count(painted.trees, mirrored(position_of(tree), painted), position_of<Tree>), 1);

    editor.desktop.keys({"e"});
    editor.drag({1500, 1300}, {1700, 1300});
    const Level thinned = editor.save();
    EXPECT_LT(thinned.trees.size(), painted.trees.size());
    EXPECT_EQ(thinned.trees.size() % 2, 1U);

    editor.desktop.keys({"ctrl+z", "ctrl+z"});
    EXPECT_EQ(editor.save().trees, small_level().trees);
    editor.desktop.keys({"ctrl+y"});
    EXPECT_EQ(editor.save(), painted);
}

TEST(Editor, ObjectsAreMovedResizedNudgedCopiedAndDeleted) {
    const OpenEditor editor(small_level());
    editor.drag({1000, 400}, {1400, 300});
    editor.desktop.keys({"Right", "shift+Down", "ctrl+c"});
    editor.desktop.move(editor.at({600, 1300}));
    editor.desktop.keys({"ctrl+v"});
    editor.click({300, 800});
    editor.drag({400, 900}, {520, 1020});
    editor.drag({1900, 600}, {2300, 1000});
    editor.desktop.keys({"Delete"});
    const Level level = editor.save();
    ASSERT_EQ(level.trees.size(), 2U);
    EXPECT_LT(distance(position_of(level.trees[0]), {1401, 310}), 7);
    EXPECT_LT(distance(position_of(level.trees[1]), {600, 1300}), 7);
    ASSERT_EQ(level.spawn_zones.size(), 1U);
    EXPECT_NEAR(level.spawn_zones[0].width, 320, 7);
}

TEST(Editor, UndoWhileDraggingOrTypingLeavesASoundHistory) {
    const OpenEditor editor(small_level());
    editor.drag({1000, 400}, {1400, 300});
    const Level moved = editor.save();

    editor.desktop.xdotool({"mousedown", "1"});
    editor.desktop.move(editor.at({1600, 600}));
    editor.desktop.keys({"ctrl+z"});
    editor.desktop.move(editor.at({1700, 700}));
    editor.desktop.xdotool({"mouseup", "1"});
    EXPECT_FALSE(editor.shows_unsaved());

    editor.type_into(screen::first_field, "77");
    EXPECT_TRUE(editor.shows_unsaved());
    editor.desktop.keys({"ctrl+z"});
    EXPECT_EQ(editor.save(), moved);
    editor.desktop.keys({"ctrl+z"});
    editor.save();
    EXPECT_EQ(read_file(editor.file), to_json(small_level()));
}

TEST(Editor, ADecimalCommaIsReadAndSaveThenQuitKeepsTheLastEdit) {
    const OpenEditor editor(small_level());
    editor.type_into(screen::red_radius, "2,5");
    editor.desktop.xdotool({"key", "--delay", "0", "ctrl+s", "ctrl+q"});
    EXPECT_EQ(editor.program->wait(), 0);
    EXPECT_EQ(open_level(editor.file).pack.level.set, (Overrides{{"spells.red.radius", "2.5"}}));
}

TEST(Editor, AChangedStatAloneMakesItAskAndSurvivesAKill) {
    OpenEditor editor(small_level());
    editor.type_into(screen::red_radius, "44");
    editor.desktop.keys({"Return"});
    editor.desktop.keys({"ctrl+q"});
    EXPECT_FALSE(editor.program->wait(1.5));
    const Overrides typed{{"spells.red.radius", "44"}};
    ASSERT_TRUE(eventually([&] {
        const auto copies = files_in(editor.desktop.home() / "data/wizard-duel/recovery", pack_ending);
        return !copies.empty() && load_pack(copies[0]).level.set == typed;
    }));
    editor.program->signal(SIGKILL);
    editor.program->wait();
    EXPECT_EQ(read_file(editor.file), to_json(small_level()));

    editor.start();
    editor.desktop.keys({"Return"});
    EXPECT_TRUE(editor.shows_unsaved());
    EXPECT_EQ(editor.save().set, (Overrides{{"spells.red.radius", "44"}}));
}

TEST(Editor, AFailedSaveIsShownAndDoesNotQuit) {
    const OpenEditor editor(small_level());
    editor.drag({1000, 400}, {1400, 300});
    std::filesystem::remove(editor.file);
    std::filesystem::create_directory(editor.file);
    editor.desktop.keys({"ctrl+q"});
    editor.settle();
    editor.desktop.keys({"Return"});
    EXPECT_FALSE(editor.program->wait(1));
    // The message takes the keys until it is answered.
    editor.desktop.keys({"ctrl+z"});
    EXPECT_TRUE(editor.shows_unsaved());
    editor.desktop.keys({"Return"});
    std::filesystem::remove(editor.file);
    editor.settle();
    EXPECT_NEAR(editor.save().trees.at(0).x, 1400, 7);
}

TEST(Editor, AFileThatChangesOnDiskIsReloadedOrAskedAbout) {
    const OpenEditor editor(small_level());
    Level outside = small_level();
    outside.name = "Outside";
    write_file(editor.file, to_json(outside));
    editor.desktop.xdotool({"sleep", "1.5"});
    editor.drag({1000, 400}, {1400, 300});
    EXPECT_EQ(editor.save().name, "Outside");

    editor.desktop.keys({"Delete"});
    editor.settle();
    outside.name = "Outside again";
    write_file(editor.file, to_json(outside));
    editor.desktop.xdotool({"sleep", "1.5"});
    EXPECT_EQ(editor.save(), outside);
    editor.desktop.keys({"Return"});
    editor.settle();
    EXPECT_TRUE(editor.save().trees.empty());
}

TEST(Editor, APlaytestTakesTheKeysAndEscapeReturnsToTheEditorAsItWas) {
    const OpenEditor editor(small_level());
    editor.drag({1000, 400}, {1400, 300});
    for (const char* const key : {"F5", "shift+F5"}) {
        editor.desktop.keys({key});
        // In the editor these would delete the tree and place a zone.
        editor.desktop.xdotool({"sleep", "2", "key", "Delete", "s", "click", "1", "sleep", "1"});
        const double busy = editor.program->cpu_seconds();
        editor.desktop.xdotool({"sleep", "0.5"});
        EXPECT_GT(editor.program->cpu_seconds(), busy + 0.05);
        editor.desktop.keys({"Escape"});
        EXPECT_TRUE(editor.shows_unsaved());
    }
    editor.desktop.keys({"Down"});
    const Level level = editor.save();
    EXPECT_EQ(level.spawn_zones, small_level().spawn_zones);
    EXPECT_TRUE(level.set.empty());
    EXPECT_LT(distance(position_of(level.trees.at(0)), {1400, 301}), 7);
    editor.desktop.keys({"ctrl+z", "ctrl+z"});
    EXPECT_EQ(editor.save(), small_level());
}

TEST(Editor, ThePaletteRunsACommand) {
    const OpenEditor editor(small_level());
    editor.desktop.keys({"ctrl+p"});
    editor.settle();
    editor.desktop.type("half turn");
    editor.desktop.keys({"Return"});
    editor.settle();
    EXPECT_EQ(editor.save().symmetry, Symmetry::half_turn);
}

TEST(Editor, UndoInAFieldKnowsNothingOfTheTextThatWasThereBefore) {
    const OpenEditor editor(small_level());
    for (int round = 0; round < 3; ++round) {
        editor.desktop.keys({"ctrl+p"});
        editor.settle();
        editor.desktop.keys(Words(20, "ctrl+z"));
        editor.desktop.type(round < 2 ? "nothing is called by such a long name" : "half turn");
        editor.desktop.keys({"Return", "Escape", "Escape"});
        editor.settle();
    }
    EXPECT_EQ(editor.save().symmetry, Symmetry::half_turn);
}

} // namespace

} // namespace wd
