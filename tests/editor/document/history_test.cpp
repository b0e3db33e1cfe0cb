#include "common/core/random.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/picking.hpp"
#include "editor/document/rule_edits.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

/// A small level, and the name that the history gives to each edit of it.
struct HistoryNames : testing::Test {
    static Pack start() {
        Pack pack = open_field("standard");
        pack.level = {
            .trees = {{900, 900}},
            .rocks = {{100, 100}, {300, 100}, {500, 100}},
            .turrets = {{"guard", Team::one, 100, 500}, {"guard", Team::one, 300, 500}, {"guard", Team::one, 500, 500}},
            .lanes = {{{{0, 0}, {50, 50}}}}};
        pack.rules.turrets[*find_row(pack.rules.turrets, "guard")].damage = 36;
        pack.rules.spells[0] = {.id = "red", .name = "Fireball", .radius = 30, .cooldown = 1.5F};
        pack.rules.wizard.speed = 100;
        return pack;
    }

    std::string name_of(const Edit& edit) {
        const std::size_t before = document.position();
        document.apply(edit);
        return document.position() > before ? document.history().back().label : "no step";
    }

    std::string name_of_setting(std::string_view key, std::string_view value) {
        return name_of([&](Draft& draft) { set_field(draft, key, value); });
    }

    std::string name_of_rule(std::string_view path, std::string_view value, RuleScope scope = RuleScope::level) {
        return name_of([&](Draft& draft) { set_rule(draft, path, value, scope); });
    }

    std::string name_of_move() {
        return name_of([](Draft& draft) { move_selection(draft, {10, 20}); });
    }

    Document document{{start()}};
};

TEST_F(HistoryNames, GiveTheObjectTheFieldAndBothValues) {
    document.select({{kind_of<Turret>, 2}});
    EXPECT_EQ(name_of_setting("damage", "40"), "Turret 2: damage 36 → 40");
    EXPECT_EQ(name_of_setting("name", "Gate"), "Turret 2: name none → Gate");
    EXPECT_EQ(name_of_move(), "Move Gate: (500, 500) → (510, 520)");
    EXPECT_EQ(name_of_setting("damage", "40"), "no step");

    document.select({{kind_of<Turret>, 0}, {kind_of<Turret>, 1}, {kind_of<Turret>, 2}});
    EXPECT_EQ(name_of_setting("damage", "50"), "3 turrets: damage → 50");
    document.select({{kind_of<Rock>, 0}});
    EXPECT_EQ(name_of([](Draft& draft) { resize_selection(draft, {{60, 60}, {180, 140}}); }),
              "Rock 0: width 80 → 120, position");
}

TEST_F(HistoryNames, CountWhatIsMovedAddedOrDeleted) {
    document.select({{kind_of<Rock>, 0}, {kind_of<Rock>, 1}, {kind_of<Rock>, 2}});
    EXPECT_EQ(name_of_move(), "Move 3 rocks by (10, 20)");
    document.select({{kind_of<Turret>, 1}, {kind_of<Turret>, 2}});
    EXPECT_THAT(name_of_move(), testing::MatchesRegex("Move Turret 1 and Turret 2: .* and .500, 500. → .510, 520."));
    document.select({{kind_of<Rock>, 0}, {kind_of<Rock>, 1}, {kind_of<Rock>, 2}});
    EXPECT_EQ(name_of([](Draft& draft) { add_objects(draft, {.trees = {{1, 1}}, .rocks = {{1, 1}, {2, 2}}}); }),
              "Add 1 tree and 2 rocks");
    document.select({{kind_of<Rock>, 1}});
    EXPECT_EQ(name_of(erase_selection), "Delete Rock 1");
    document.select(all_objects(document.level()));
    EXPECT_EQ(name_of(erase_selection), "Delete 10 objects");
}

TEST_F(HistoryNames, TellAMovedLaneFromAReshapedOne) {
    document.select({{kind_of<Lane>, 0}});
    EXPECT_THAT(name_of_move(), testing::StartsWith("Move Lane 0: ("));
    EXPECT_EQ(name_of([](Draft& draft) { draft.level.lanes[0].points[1].x = 99; }), "Reshape Lane 0");
}

TEST_F(HistoryNames, IncludeTheTwinAndWhatElseAnEditChanged) {
    EXPECT_EQ(name_of_rule("level.symmetry", "left-right"), "Level: symmetry none → left-right");
    EXPECT_EQ(name_of([](Draft& draft) { place_objects(draft, {.cores = {{Team::one, 200, 900}}}); }),
              "Add Core 0 and Core 1; Level: mode duel → siege");
}

TEST_F(HistoryNames, GiveTheRulesValuesThatWereInEffect) {
    EXPECT_EQ(name_of_rule("spells.red.cooldown", "2"), "Fireball: cooldown 1.5 → 2");
    EXPECT_EQ(name_of_rule("team1.spells.red.cooldown", "3"), "Fireball (team 1): cooldown 2 → 3");
    EXPECT_EQ(name_of([](Draft& draft) { revert_rule(draft, "spells.red.cooldown", nullptr); }),
              "Fireball: cooldown 2 → 1.5");
    EXPECT_EQ(name_of_rule("wizard.speed", "110"), "Wizard: speed 100 → 110");
    EXPECT_EQ(name_of_rule("wizard.speed", "120", RuleScope::shared), "Wizard: speed 100 → 120 (rule set)");
}

TEST_F(HistoryNames, FollowRows) {
    name_of_rule("spells.red.radius", "9");
    EXPECT_EQ(name_of([](Draft& draft) { add_row(draft, "spells", "red"); }), "Add red2 (rule set)");
    EXPECT_EQ(name_of([](Draft& draft) { rename_row(draft, "spells", "red2", "ember"); }),
              "red2: id red2 → ember (rule set)");
    EXPECT_THAT(name_of([](Draft& draft) { remove_row(draft, "spells", "red"); }),
                testing::StartsWith("Delete Fireball (rule set)"));
}

TEST_F(HistoryNames, CoverTheScenario) {
    EXPECT_EQ(name_of([](Draft& draft) { add_actor(draft.scenario, ActorKind::wizard, Team::one, {5, 5}); }),
              "Add wizard1");
    EXPECT_EQ(name_of([](Draft& draft) { set_actor_field(draft.scenario, "wizard1", "team", "2"); }),
              "wizard1: team 1 → 2");
    EXPECT_EQ(name_of([](Draft& draft) { draft.scenario.wizards[0].x = 7; }), "Move wizard1: (5, 5) → (7, 5)");
    EXPECT_EQ(name_of([](Draft& draft) { draft.scenario = blank_scenario(); }), "Delete wizard1");
}

TEST(History, UndoesTheLevelTheRulesAndTheScenarioInTheOrderThatTheyWereEdited) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Document document({shipped("crossing")});
        const auto state = [&] { return std::pair{document.pack(), document.scenario()}; };
        std::vector states{state()};
        Random random(seed);
        for (int command = 0; command < 120; ++command) {
            const std::size_t before = document.position();
            const Pack pack_before = document.pack();
            const std::uint64_t revision = document.revision();
            const float x = 100 + static_cast<float>(command);
            const std::array<Edit, 4> edits{
                [&](Draft& draft) { add_objects(draft, {.rocks = {{x, 100}}}); },
                [&](Draft& draft) { draft.rules.wizard.speed = x + 0.5F; },
                [&](Draft& draft) { set_rule(draft, "wizard.mana", format_number(x + 0.5F), RuleScope::level); },
                [&](Draft& draft) { add_actor(draft.scenario, ActorKind::dummy, Team::two, {x, 100}); }};
            if (const int choice = random.below(8); choice < 4) {
                document.apply(edits[choice]);
                states.resize(before + 1);
                states.push_back(state());
            } else if (choice < 7) {
                document.undo();
                ASSERT_EQ(document.position(), before - std::min<std::size_t>(before, 1));
            } else {
                document.redo();
                ASSERT_EQ(document.position(), std::min(before + 1, states.size() - 1));
            }
            ASSERT_EQ(document.history().size() + 1, states.size());
            ASSERT_TRUE(state() == states[document.position()]) << "seed " << seed << ", command " << command;
            // The lab would otherwise start its batch again for each step of the scenario.
            ASSERT_EQ(document.revision() == revision, document.pack() == pack_before);
        }
    }
}

TEST(History, UndoInTheMiddleOfDraggingAnActorCancelsOnlyThat) {
    Document document({shipped("crossing")});
    document.apply([](Draft& draft) { draft.level.name = "Kept"; });
    document.preview([](Draft& draft) { add_actor(draft.scenario, ActorKind::wizard, Team::one, {5, 5}); });
    document.undo();
    EXPECT_FALSE(has_actors(document.scenario()));
    EXPECT_EQ(document.level().name, "Kept");
    EXPECT_FALSE(document.can_redo());
}

} // namespace
} // namespace wd
