#include "common/content/json.hpp"
#include "common/content/paths.hpp"
#include "common/content/storage.hpp"
#include "editor/balance/study.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/generator.hpp"
#include "editor/document/symmetry.hpp"
#include "tests/support/json_line.hpp"
#include "tests/support/process.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

#include <csignal>

// What the lab reports is of the very level that it writes.
namespace wd {
namespace {

using testing::HasSubstr;

Outcome lab_tool(Words arguments, const TempFolder& folder) {
    arguments.insert(arguments.begin(), "wizard-tool");
    return run_command(arguments, {}, folder.path());
}

/// The figures of a tally, which end its JSON object.
std::string tally_in(const std::string& json, std::string_view after = "") {
    const std::string rest = json.substr(json.find("\"fights\"", json.find(after)));
    return rest.substr(0, rest.rfind(']'));
}

/// A small symmetric arena whose teams and turrets have values of their own, with options that run into those.
struct Trial {
    explicit Trial(std::uint64_t seed) : random(seed) {
        pack.rules = open_field("standard").rules;
        const GeneratorOptions recipe{.seed = random.below(1000),
                                      .symmetry = static_cast<Symmetry>(1 + seed % 3),
                                      .width = 1400,
                                      .height = 1400,
                                      .turrets = 2};
        pack.level = generate_level(recipe, pack.rules);
        pack.level.turrets[0].damage = 33;
        pack.level.set = {{"team1.wizard.speed", "155"},
                          {"Team2.Spells.red.radius", "20"},
                          {"wizard.mana", "250"},
                          {"team2.wizard.mana", "320"}};
        if (random.chance(0.5F)) pack.level.set.push_back({"level.turrets.1.range", "150"});
        write_file(folder / "a.level.json", to_json(pack.level));

        for (const char* const change :
             {"wizard.mana=300", "spells.red.radius=40", "team2.wizard.speed=140", "level.team_size=2"})
            if (random.chance(0.5F)) changes.emplace_back(change);
        const Names bounds{"wizard.speed=100:220",      "level.turrets.0.x=250:400", "level.turrets.1.range=100:300",
                           "turrets.guard.damage=5:60", "level.width=1400:1800",     "spells.red.speed=300:500"};
        const std::size_t first = seed % bounds.size();
        varied = {bounds[first], bounds[(first + 1 + random.below(5)) % bounds.size()]};
        if (std::ranges::count(changes, "team2.wizard.speed=140") > 0)
            std::ranges::replace(varied, bounds[0], std::string("team1.wizard.speed=100:220"));
    }

    Random random;
    TempFolder folder;
    Pack pack;
    Names changes;
    Names varied;
};

void expect_symmetric(const Level& level) {
    Level completed = level;
    complete_symmetry(completed);
    EXPECT_EQ(count_objects(completed), count_objects(level));
}

TEST(Measured, TheLevelThatTuneWritesGivesTheFiguresThatItReported) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Trial trial(seed);
        Words call{"tune",
                   "a.level.json",
                   "--fights",
                   "6",
                   "--json",
                   "-o",
                   "b.level.json",
                   "--goal",
                   "team1=90:",
                   "--vary",
                   "team1.wizard.health=2000:4000",
                   trial.varied[0],
                   trial.varied[1]};
        for (const std::string& change : trial.changes) call.insert(call.end(), {"--set", change});
        if (seed % 2 == 0) call.insert(call.end(), {"--team-size", "3"});
        const Outcome tuned = lab_tool(call, trial.folder);
        ASSERT_EQ(tuned.status, 0) << seed << tuned.messages;
        const JsonLine report(tuned.output);
        EXPECT_EQ(report.text("verdict"), "reached") << seed;

        const Outcome again = lab_tool({"simulate", "b.level.json", "--json", "--fights", report.text("after.fights"),
                                        "--seed", report.text("seed")},
                                       trial.folder);
        EXPECT_EQ(tally_in(again.output), tally_in(tuned.output, "\"after\"")) << seed;
        expect_symmetric(load_pack(trial.folder / "b.level.json").level);
    }
}

TEST(Measured, EachPointOfASweepOnceAppliedAndSavedGivesItsFigures) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Trial trial(seed);
        Words call{"sweep",
                   "a.level.json",
                   "--fights",
                   "6",
                   "--json",
                   "--vary",
                   trial.varied[0] + ":2",
                   trial.varied[1] + ":2"};
        Experiment experiment{"a", trial.pack};
        for (const std::string& change : trial.changes) {
            call.insert(call.end(), {"--set", change});
            experiment.changes.push_back(parse_override(change));
        }
        const Outcome swept = lab_tool(call, trial.folder);
        ASSERT_EQ(swept.status, 0) << seed << swept.messages;

        const Study study(experiment, {parse_bounds(call[6], true), parse_bounds(call[7], true)});
        for (const Study::Point& point : study.points) {
            Document document(open_level(trial.folder / "a.level.json"));
            document.apply(replace_level(experiment.level_with(study.parameters, point.values)));
            document.save_as(trial.folder / "b.level.json");
            const Outcome again = lab_tool({"simulate", "b.level.json", "--json", "--fights", "6"}, trial.folder);
            EXPECT_THAT(swept.output, HasSubstr(fmt::format("[{}, {}], {}", point.values[0], point.values[1],
                                                            tally_in(again.output))))
                << seed;
            expect_symmetric(document.level());
        }
    }
}

TEST(Measured, TheTunedKeepPlaysAsLongAsWasReportedAndTheHiddenValueIsNamed) {
    const TempFolder folder;
    const Outcome tuned = lab_tool({"tune", "keep", "--fights", "60", "--vary", "wizard.health=50:800", "--goal",
                                    "length=25:29", "-o", "k.level.json"},
                                   folder);
    ASSERT_EQ(tuned.status, 0) << tuned.output;
    EXPECT_THAT(tuned.output, HasSubstr("wizard.health leaves the level's own value as it is: team1.wizard.health"));
    EXPECT_EQ(lab_tool({"simulate", "k.level.json", "--fights", "600", "--expect", "length=24:30"}, folder).status, 0);
}

TEST(Measured, AValueThatCanHaveNoEffectIsRefused) {
    const TempFolder folder;
    EXPECT_THAT(lab_tool({"sweep", "keep", "--fights", "2", "--vary", "wizard.speed=100:200:2"}, folder).messages,
                HasSubstr("vary those instead: team1.wizard.speed, team2.wizard.speed"));
    EXPECT_THAT(
        lab_tool({"simulate", "keep", "--fights", "2", "--set", "minions.archer.respawn_delay=1"}, folder).messages,
        HasSubstr("only monsters return"));
}

TEST(Measured, ATwinFollowsUnlessTheDesignerSaysOtherwise) {
    const TempFolder folder;
    Pack pack = open_field("standard");
    pack.level.symmetry = Symmetry::left_right;
    pack.level.turrets = {{"guard", Team::one, 950, 1000}, {"guard", Team::two, 1050, 1000}};
    folder.write("a.level.json", to_json(pack.level));
    Words call{"sweep", "a.level.json", "--fights", "20", "--json", "--vary", "level.turrets.0.range=0:900:2"};
    const JsonLine both(lab_tool(call, folder).output);
    EXPECT_EQ(both.number("points.0.turrets.1.shots"), 0);
    call.emplace_back("--no-symmetry");
    const JsonLine alone(lab_tool(call, folder).output);
    EXPECT_EQ(alone.number("points.0.turrets.0.shots"), 0);
    EXPECT_GT(alone.number("points.0.turrets.1.shots"), 0);
}

TEST(Measured, AnUnplayablePointHasARowThatSaysSo) {
    const Outcome swept = lab_tool(
        {"sweep", "crossing", "--fights", "2", "--csv", "--vary", "level.turrets.0.x=600:9000:2"}, TempFolder());
    const std::vector<std::string_view> rows = split(trimmed(swept.output), '\n');
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_THAT(std::string(rows[2]), testing::AllOf(testing::StartsWith("9000,0,,"), HasSubstr("unplayable: "),
                                                     HasSubstr("outside the arena")));
}

TEST(Measured, DamageIsHealthReallyTakenAndTheSharesAddUp) {
    const TempFolder folder;
    Pack pack = open_field("standard");
    pack.level.turrets = {{.type = "guard", .team = Team::neutral, .x = 1000, .y = 100, .range = 5000, .damage = 2000}};
    pack.level.set = {{"shield.health_rate", "0"}};
    folder.write("overkill.level.json", to_json(pack.level));
    const JsonLine overkill(lab_tool({"simulate", "overkill.level.json", "--fights", "10", "--json"}, folder).output);
    ASSERT_GT(overkill.number("turrets.0.hits"), 0);
    EXPECT_LE(overkill.number("turrets.0.damage"), 300 * overkill.number("turrets.0.hits"));

    const JsonLine siege(
        lab_tool({"simulate", "three-roads", "--fights", "2", "--json", "--set", "monsters.wolves.notice=600"}, folder)
            .output);
    double sum = 0;
    for (const char* const list : {"spells", "turrets", "minions", "monsters"}) {
        const double before = sum;
        for (std::size_t row = 0; row < siege.size(list); ++row)
            sum += siege.number(fmt::format("{}.{}.damage_share", list, row));
        EXPECT_GT(sum, before) << list;
    }
    EXPECT_NEAR(sum, 100, 0.2);
}

TEST(Measured, TuneDoesNotWriteOverALevelThatChangedDuringTheSearch) {
    const TempFolder folder;
    const Path file = folder.write("a.level.json", to_json(shipped("crossing").level));
    Process tuner({"wizard-tool", "tune", file, "--fights", "100", "--threads", "1", "--goal", "team1=90:", "--vary",
                   "team1.wizard.health=2000:4000", "-o", file});
    ASSERT_TRUE(eventually([&] { return tuner.cpu_seconds() > 0.05; }));
    tuner.signal(SIGSTOP);
    const std::string theirs = to_json(shipped("sandbar").level);
    write_file(file, theirs);
    tuner.signal(SIGCONT);
    EXPECT_EQ(tuner.wait(300), 1);
    EXPECT_THAT(tuner.messages(), HasSubstr("changed on disk"));
    EXPECT_EQ(read_file(file), theirs);
}

} // namespace
} // namespace wd
