#include "tests/e2e/open_editor.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

void choose_file(const OpenEditor& editor, const std::string& shortcut, const Path& file) {
    editor.desktop.keys({shortcut});
    editor.settle();
    editor.desktop.type(file);
    editor.desktop.keys({"Return"});
    editor.settle();
}

constexpr std::string_view without_fights = R"("live_win_rate": false)";

TEST(Exchange, ASheetsChangesApplyOnlyOnceTheyAreAgreedTo) {
    const OpenEditor editor(open_field().level, without_fights);
    choose_file(editor, "ctrl+t", case_file("sheets/bad-cell.csv"));
    editor.desktop.keys({"Return"});
    editor.settle();
    choose_file(editor, "ctrl+t", case_file("sheets/spreadsheet.csv"));
    EXPECT_FALSE(editor.shows_unsaved());
    editor.desktop.keys({"Return"});
    editor.settle();
    EXPECT_THAT(editor.save().set,
                testing::IsSupersetOf(Overrides{{"spells.red.radius", "32.5"}, {"spells.blue.name", "Frost, swift"}}));
    choose_file(editor, "ctrl+shift+t", "out");
    EXPECT_THAT(read_file(editor.desktop.home() / "out.csv"), testing::HasSubstr("\"Frost, swift\""));
    editor.desktop.keys({"ctrl+z"});
    EXPECT_TRUE(editor.save().set.empty());
}

TEST(Exchange, ABlockOfCellsIsPastedAtTheCellInUse) {
    const OpenEditor editor(open_field().level, without_fights);
    const Process clipboard({"xclip", "-quiet", "-selection", "clipboard",
                             editor.desktop.home().write("block", "11\t222,5\r\n33\t444\r\n")},
                            {"DISPLAY=" + editor.desktop.display()});
    editor.desktop.click(screen::red_radius);
    editor.settle();
    editor.desktop.keys({"ctrl+v"});
    editor.settle();
    editor.desktop.keys({"Return"});
    editor.settle();
    EXPECT_EQ(editor.save().set, (Overrides{{"spells.red.radius", "11"},
                                            {"spells.red.speed", "222.5"},
                                            {"spells.blue.radius", "33"},
                                            {"spells.blue.speed", "444"}}));
}

TEST(Exchange, AFailedOpenLeavesTheLevelAndATiledMapBecomesANewOne) {
    const OpenEditor editor(open_field().level, without_fights);
    choose_file(editor, "ctrl+o", case_file("levels/misspelt.level.json"));
    editor.desktop.keys({"Return"});
    editor.settle();
    EXPECT_EQ(editor.save(), open_field().level);
    choose_file(editor, "ctrl+i", case_file("tiled/quirks.tmx"));
    editor.desktop.keys({"Return"});
    EXPECT_TRUE(editor.shows_unsaved());
    choose_file(editor, "ctrl+s", editor.desktop.home() / "imported");
    EXPECT_EQ(open_level(editor.desktop.home() / "imported.level.json").pack.level.trees.size(), 7U);
    EXPECT_EQ(open_level(editor.file).pack.level, open_field().level);
}

TEST(Scenery, GroundIsPaintedAndDecoratedOnBothSides) {
    Level bare = open_field().level;
    bare.symmetry = Symmetry::left_right;
    const OpenEditor editor(bare, without_fights);
    const Rect far_side = Rect::around(editor.at({1400, 500}), 3);
    const std::string grass = editor.desktop.pixels(far_side);
    editor.desktop.keys({"d"});
    editor.drag({400, 500}, {800, 500});
    editor.desktop.keys({"j"});
    editor.click({500, 1500});
    const Level level = editor.save();
    EXPECT_GT(level.patches.size(), 16U);
    ASSERT_EQ(level.decorations.size(), 2U);
    EXPECT_EQ(level.decorations[0].x + level.decorations[1].x, 2000);
    EXPECT_NE(editor.desktop.pixels(far_side), grass);
    editor.desktop.keys({"ctrl+z", "ctrl+z"});
    EXPECT_EQ(editor.save(), bare);
}

} // namespace
} // namespace wd
