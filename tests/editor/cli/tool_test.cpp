#include "tests/support/json_line.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

Outcome tool(Words arguments) {
    arguments.insert(arguments.begin(), "wizard-tool");
    return run_command(arguments);
}

Path level(const std::string& name) { return case_file("levels/" + name + ".level.json"); }

TEST(Tool, CheckGivesEachCaseItsResult) {
    EXPECT_EQ(tool({"check", level("clean"), level("typed"), "classic"}).status, 0);
    for (const auto& [name, message] :
         {std::pair{"misspelt", R"(:18: rocks[0].hieght: unknown key; did you mean "height"?)"},
          {"no-comma", ":15: missing a comma"},
          {"newer", "version 99 is newer"},
          {"unplayable", R"(turrets[1].type: unknown type "gaurd"; did you mean "guard"?)"}}) {
        const Outcome outcome = tool({"check", level(name), level("clean")});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.output + outcome.messages, HasSubstr(message));
    }
}

TEST(Tool, ConvertingTenTimesThroughAPackChangesNoByte) {
    const TempFolder folder;
    for (const auto& [name, same_as] : {std::pair{"typed", "clean"}, {"unplayable", "unplayable"}}) {
        Path from = level(name);
        for (int pass = 0; pass < 10; ++pass) {
            const Path to = folder / (pass % 2 == 0 ? "ärena 木.wdpack" : "ärena 木.level.json");
            ASSERT_EQ(tool({"convert", from, to}).status, 0);
            from = to;
        }
        EXPECT_EQ(read_file(from), read_file(level(same_as)));
    }
}

TEST(Tool, SimulateDependsOnlyOnItsInputs) {
    const auto simulate = [](const Words& extra) {
        Words arguments{"simulate", "--set",  "wizard.health=150", "crossing", "--fights",
                        "60",       "--bots", "hard:sniper,easy",  "--json"};
        arguments.insert(arguments.end(), extra.begin(), extra.end());
        const std::string output = tool(arguments).output;
        return replaced(output, "\"seconds\": " + JsonLine(output).text("seconds") + ", ", "");
    };
    const std::string one_thread = simulate({"--threads", "1"});
    EXPECT_EQ(simulate({"--threads", "2"}), one_thread);
    EXPECT_NE(simulate({"--seed", "9"}), one_thread);
    EXPECT_NE(simulate({"--team-size", "2"}), one_thread);
    const JsonLine result(one_thread);
    EXPECT_EQ(result.number("wins.0") + result.number("wins.1") + result.number("draws"), 60);
    EXPECT_GT(result.number("wins.0"), 45);
}

TEST(Tool, GenerateGivesOnePlayableLevelForEachSeed) {
    const TempFolder folder;
    for (const char* const name : {"a.level.json", "b.level.json"})
        ASSERT_EQ(tool({"generate", "--seed", "5", "--mode", "siege", "--team-size", "2", "-o", folder / name}).status,
                  0);
    EXPECT_EQ(read_file(folder / "a.level.json"), read_file(folder / "b.level.json"));
    EXPECT_THAT(read_file(folder / "a.level.json"), HasSubstr(R"("team_size": 2)"));
    EXPECT_THAT(tool({"check", folder / "a.level.json"}).output, HasSubstr(": ok"));
}

TEST(Tool, TellsAWrongCallFromBadInput) {
    EXPECT_EQ(tool({"--version"}).status, 0);
    EXPECT_EQ(tool({"simulate", "--help"}).status, 0);
    for (const Words& wrong :
         {Words{}, {"simulate"}, {"simulate", "classic", "--fights", "0"}, {"simulate", "classic", "--bots", "hrad"}})
        EXPECT_EQ(tool(wrong).status, 2);
    for (const Words& bad : {Words{"simulate", "clasic"},
                             {"simulate", level("unplayable")},
                             {"simulate", "classic", "--set", "wizard.sped=1"}}) {
        const Outcome outcome = tool(bad);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.messages, HasSubstr("did you mean"));
    }
}

} // namespace
} // namespace wd
