#include "common/content/palette.hpp"
#include "tests/e2e/open_editor.hpp"
#include "tests/support/stage.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <thread>

namespace wd {
namespace {

constexpr Vec2 to_rule_set{449, 535};
constexpr Vec2 red_id{290, 581};
constexpr Vec2 blue_radius{620, 603};
constexpr Rect dialog_buttons{{380, 300}, {900, 460}};

/// An editor whose level has a rule set of its own beside it, and a colleague who writes to both.
struct SharedProject : OpenEditor {
    SharedProject() : OpenEditor(open_field("standard").level, R"("live_win_rate": false)") {
        program.reset();
        pack.level.rules = "a.rules.json";
        pack.level.trees = {{1000, 400}};
        write_both();
        start();
    }

    void write_both() const {
        write_file(rules_file, to_json(pack.rules));
        write_file(file, to_json(pack.level));
    }

    void move_tree() const {
        drag({1000, 400}, {1400, 300});
        settle();
    }

    /// The default button of a question is the only large patch of that colour.
    bool asks() const {
        settle();
        return desktop.count_pixels(dialog_buttons, palette::accent) > 500;
    }

    void press(const std::string& key) const {
        desktop.keys({key});
        settle();
    }

    Pack pack = open_field("standard");
    Path rules_file = desktop.home() / "a.rules.json";
};

TEST(LostWork, AColleaguesRuleSurvivesMyEditsToTheLevelAndToAnotherSpell) {
    SharedProject project;
    project.move_tree();
    project.pack.rules.spells[0].radius = 44;
    const Rect cell = Rect::around(screen::red_radius, {50, 9});
    const std::string before = project.desktop.pixels(cell);
    write_file(project.rules_file, to_json(project.pack.rules));
    ASSERT_TRUE(eventually([&] { return project.desktop.pixels(cell) != before; }));
    EXPECT_FALSE(project.asks());

    project.desktop.click(to_rule_set);
    project.type_into(blue_radius, "11");
    EXPECT_NEAR(project.save().trees.at(0).x, 1400, 7);
    project.pack.rules.spells[1].radius = 11;
    EXPECT_EQ(load_rules(project.rules_file), project.pack.rules);
}

TEST(LostWork, RecoveryAsksAboutANewerLevelAndLeavesNewerRulesAlone) {
    SharedProject project;
    project.move_tree();
    ASSERT_TRUE(eventually(
        [&] { return !files_in(project.desktop.home() / "data/wizard-duel/recovery", pack_ending).empty(); }));
    project.program->signal(SIGKILL);
    project.program->wait();
    project.pack.level.name = "Theirs";
    project.pack.rules.spells[0].radius = 44;
    project.write_both();

    project.start();
    project.press("Return");
    EXPECT_EQ(project.save().name, "Theirs");
    ASSERT_TRUE(project.asks());
    project.press("Return");
    EXPECT_NEAR(project.save().trees.at(0).x, 1400, 7);
    EXPECT_EQ(load_rules(project.rules_file), project.pack.rules);
}

TEST(LostWork, AQuestionWaitsUntilTheValueIsTyped) {
    SharedProject project;
    project.type_into(screen::level_width, "26");
    project.pack.level.name = "Theirs";
    project.write_both();
    std::this_thread::sleep_for(std::chrono::seconds(4));
    EXPECT_FALSE(project.asks());
    project.desktop.type("00");
    project.press("Return");
    ASSERT_TRUE(eventually([&] { return project.asks(); }));
    project.press("Return");
    EXPECT_EQ(project.save().width, 2600);
}

TEST(LostWork, SavingOffersToWriteADeletedRuleSetBack) {
    const SharedProject project;
    std::filesystem::remove(project.rules_file);
    project.press("ctrl+s");
    ASSERT_TRUE(project.asks());
    project.press("Return");
    EXPECT_EQ(load_rules(project.rules_file), project.pack.rules);
    EXPECT_FALSE(project.shows_unsaved());
}

TEST(LostWork, SavingOverAMergeConflictAsksEveryTimeAndEnterCancels) {
    const SharedProject project;
    const std::string conflicted = read_file(case_file("levels/conflicted.level.json"));
    write_file(project.file, conflicted);
    for (int tries = 0; tries < 2; ++tries) {
        project.press("ctrl+s");
        EXPECT_TRUE(project.asks());
        project.press("Return");
        EXPECT_EQ(read_file(project.file), conflicted);
    }
}

TEST(LostWork, AnIdThatIsStillBeingTypedIsSaved) {
    const SharedProject project;
    project.type_into(red_id, "fire");
    project.press("ctrl+s");
    // Whether to rename it in the shared set; the default gives the level a copy.
    ASSERT_TRUE(project.asks());
    project.press("Return");
    EXPECT_EQ(load_pack(project.file).rules.spells[0].id, "fire");

    project.type_into(red_id, "flame");
    project.save();
    EXPECT_EQ(load_pack(project.file).rules.spells[0].id, "flame");
}

TEST(LostWork, ALaneThatIsStillBeingLaidIsSaved) {
    const SharedProject project;
    project.press("l");
    for (const float x : {500.F, 1000.F, 1500.F}) project.click({x, 1500});
    EXPECT_EQ(project.save().lanes.at(0).points.size(), 3U);
}

TEST(LostWork, UndoWhileALaneIsBeingLaidTakesBackOnlyItsLastPoint) {
    const SharedProject project;
    project.move_tree();
    project.press("l");
    for (const float x : {500.F, 1000.F, 1500.F}) project.click({x, 1500});
    project.press("ctrl+z");
    const Level level = project.save();
    EXPECT_EQ(level.lanes.at(0).points.size(), 2U);
    EXPECT_NEAR(level.trees.at(0).x, 1400, 7);
}

TEST(LostWork, AFailedAutosaveIsShownAndTriedAgain) {
    const SharedProject project;
    constexpr Rect status_bar{{0, 698}, {900, 720}};
    const Path blocker = project.desktop.home().write("data/wizard-duel/recovery", "a file");
    project.drag({1000, 400}, {1400, 300});
    ASSERT_TRUE(eventually([&] { return project.desktop.count_pixels(status_bar, palette::danger) > 0; }));
    std::filesystem::remove(blocker);
    EXPECT_TRUE(eventually([&] { return !files_in(blocker, pack_ending).empty(); }));
}

} // namespace
} // namespace wd
