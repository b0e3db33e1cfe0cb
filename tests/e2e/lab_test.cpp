#include "common/content/palette.hpp"
#include "editor/document/symmetry.hpp"
#include "tests/e2e/open_editor.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/json_line.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

constexpr Vec2 wizard_tab{532, 506};

void save_in_dialog(const OpenEditor& editor, const std::string& shortcut, const std::string& name) {
    editor.desktop.keys({shortcut});
    editor.settle();
    editor.desktop.type(name);
    editor.desktop.keys({"Return"});
    editor.settle();
}

std::string figures_in(const std::string& json) { return json.substr(json.find("\"fights\"")); }

std::string exported_figures(const OpenEditor& editor, const std::string& name) {
    save_in_dialog(editor, "ctrl+shift+e", name);
    return figures_in(read_file(editor.desktop.home() / name));
}

std::string simulated_figures(const OpenEditor& editor) {
    return figures_in(run_command({"wizard-tool", "simulate", editor.file, "--json"}).output);
}

TEST(Lab, ADraggedValueBendsThePreviewAndMovesTheWinRateToWhatSimulateGives) {
    const OpenEditor editor(make_lopsided().level);
    const std::string before = exported_figures(editor, "before.json");
    EXPECT_EQ(before, simulated_figures(editor));

    editor.desktop.keys({"p", "space"});
    editor.desktop.click({screen::timeline.low.x + 40, screen::timeline.centre().y});
    editor.desktop.move(screen::red_radius);
    editor.settle();
    const std::string timeline = editor.desktop.pixels(screen::timeline);
    const std::string win_rate = editor.desktop.pixels(screen::win_rate);

    editor.desktop.xdotool({"mousedown", "1"});
    editor.settle();
    EXPECT_TRUE(editor.desktop.pixels(screen::timeline) == timeline);
    EXPECT_TRUE(editor.desktop.pixels(screen::win_rate) == win_rate);
    // Both follow while the button is still down.
    for (const float pixels : {40.F, 120.F, 240.F}) editor.desktop.move(screen::red_radius + Vec2{pixels, 0});
    editor.settle();
    EXPECT_FALSE(editor.desktop.pixels(screen::timeline) == timeline);
    EXPECT_FALSE(editor.desktop.pixels(screen::win_rate) == win_rate);
    editor.desktop.xdotool({"mouseup", "1"});

    EXPECT_EQ(editor.save().set.at(0).path, "spells.red.radius");
    const std::string after = exported_figures(editor, "after.json");
    EXPECT_NE(after, before);
    EXPECT_EQ(after, simulated_figures(editor));
}

TEST(Lab, AClickedPointOfASweepGivesTheLevelThatWasMeasured) {
    const OpenEditor editor(shipped("keep").level, R"("live_win_rate": false)");
    const std::string swept = run_command({"wizard-tool", "sweep", editor.file, "--json", "--fights", "20",
                                           "--team-size", "2", "--vary", "wizard.health=150:450:9"})
                                  .output;
    const auto click = [&](Vec2 at, int button = 1) {
        editor.desktop.click(at, button);
        editor.settle();
    };
    click(wizard_tab);
    click({440, 587}, 3);
    click({480, 603}); // Sweep this value.
    editor.desktop.keys({"F8"});
    editor.settle();
    editor.type_into({450, 565}, "2");
    editor.type_into({450, 595}, "20");
    editor.desktop.keys({"Return"});
    editor.settle();
    editor.desktop.keys({"F9"});
    editor.settle();
    click({258, 447});
    click({950, 600});

    EXPECT_EQ(editor.save().team_size, 2);
    const std::string played =
        figures_in(run_command({"wizard-tool", "simulate", editor.file, "--json", "--fights", "20"}).output);
    EXPECT_NE(swept.find("[450], " + played.substr(0, played.rfind(']'))), std::string::npos);
}

TEST(Lab, ATeamsOwnValueHasARowToTypeIn) {
    const OpenEditor editor(shipped("keep").level, R"("live_win_rate": false)");
    editor.desktop.click(wizard_tab);
    editor.type_into({440, 616}, "500");
    EXPECT_EQ(editor.save().set.at(0), (Override{"team1.wizard.health", "500"}));
}

TEST(Lab, APausedHeatMapIsMarkedOnceAnEditMakesItStale) {
    const OpenEditor editor(open_field("standard").level);
    constexpr Rect caption{{400, 57}, {800, 95}};
    editor.desktop.keys({"F4", "F6"});
    editor.save();
    EXPECT_EQ(editor.desktop.count_pixels(caption, palette::danger), 0);
    editor.type_into(screen::red_radius, "44");
    editor.settle();
    EXPECT_GT(editor.desktop.count_pixels(caption, palette::danger), 0);
}

TEST(Lab, TwinsSurviveANewWidth) {
    const OpenEditor editor(shipped("crossing").level, R"("live_win_rate": false)");
    editor.type_into(screen::level_width, "3000");
    Level wider = editor.save();
    ASSERT_EQ(wider.width, 3000);
    const std::vector<Turret> turrets = wider.turrets;
    complete_symmetry(wider);
    EXPECT_EQ(wider.turrets, turrets);
}

TEST(Lab, AScenarioEditDropsTheLevelsUndoneStepsAndIsUndoneFirst) {
    const OpenEditor editor(open_field("standard").level);
    editor.desktop.keys({"t"});
    editor.click({600, 400});
    editor.click({800, 400});
    editor.desktop.keys({"ctrl+z", "a"});
    editor.click({900, 1000});
    editor.desktop.keys({"ctrl+y"});
    EXPECT_EQ(editor.save().trees.size(), 1U);
    editor.desktop.keys({"ctrl+z"});
    EXPECT_EQ(editor.save().trees.size(), 1U);
    editor.desktop.keys({"ctrl+z"});
    EXPECT_TRUE(editor.save().trees.empty());
}

TEST(Lab, TypingTheOldWidthBackPutsEverythingBack) {
    const Level level = shipped("crossing").level;
    const OpenEditor editor(level, R"("live_win_rate": false)");
    for (const float width : {1600.F, 26.F, level.width})
        editor.type_into(screen::level_width, fmt::format("{}\n", width));
    EXPECT_EQ(editor.save(), level);
}

TEST(Lab, AScenarioThatIsSetUpByHandPlaysInTheTool) {
    const OpenEditor editor(open_field("standard").level);
    editor.desktop.keys({"a"});
    editor.click({900, 1000});
    editor.desktop.xdotool({"keydown", "shift"});
    editor.click({1150, 1000});
    editor.desktop.xdotool({"keyup", "shift"});
    editor.click({600, 600});
    editor.desktop.keys({"ctrl+z", "ctrl+z", "ctrl+y"});
    save_in_dialog(editor, "ctrl+alt+s", "drill");

    const Outcome trace = run_command({"wizard-tool", "trace", editor.desktop.home() / "drill.scenario.json"});
    ASSERT_EQ(trace.status, 0) << trace.messages;
    const std::vector<std::string_view> lines = split(trace.output, '\n');
    EXPECT_EQ(JsonLine(lines[0]).size("wizards"), 1U);
    EXPECT_NEAR(JsonLine(lines[0]).number("wizards.0.x"), 900, 7);
    EXPECT_EQ(JsonLine(lines[0]).number("dummies.0.health"), 300);
    EXPECT_LT(JsonLine(lines[300]).number("dummies.0.health"), 300);
}

} // namespace
} // namespace wd
