#include "tests/support/json_line.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

using testing::HasSubstr;

/// What wizard-tool prints for one of the scenarios under tests/cases.
class Trace {
public:
    explicit Trace(const std::string& name)
        : output_(run_command({"wizard-tool", "trace", case_file("scenarios/" + name + ".scenario.json")}).output),
          lines_(split(trimmed(output_), '\n')) {}

    JsonLine at(std::size_t tick) const { return JsonLine(lines_.at(tick)); }

    std::vector<std::size_t> ticks_of(std::string_view kind, std::string_view unit) const {
        std::vector<std::size_t> ticks;
        for (std::size_t tick = 0; tick < lines_.size(); ++tick) {
            const JsonLine line = at(tick);
            for (std::size_t event = 0; event < line.size("events"); ++event)
                if (line.text(fmt::format("events.{}.kind", event)) == kind &&
                    line.text(fmt::format("events.{}.unit", event)) == unit)
                    ticks.push_back(tick);
        }
        return ticks;
    }

private:
    std::string output_;
    std::vector<std::string_view> lines_;
};

using testing::ElementsAre;

TEST(Scenarios, RedThroughTrees) {
    const Trace trace("red-through-trees");
    EXPECT_EQ(trace.at(1).number("balls.0.x"), 502);
    EXPECT_EQ(trace.at(1).number("balls.0.radius"), 34.9);
    EXPECT_EQ(trace.at(1).number("wizards.0.mana"), 295.01);
    EXPECT_EQ(trace.at(0).number("trees"), 2);
    EXPECT_EQ(trace.at(200).number("trees"), 0);
    EXPECT_EQ(trace.ticks_of("tree_felled", "null").size(), 2U);
    EXPECT_EQ(trace.ticks_of("hit", "b").size(), 1U);
    EXPECT_EQ(trace.at(200).number("wizards.1.health"), 265);
}

TEST(Scenarios, Thresholds) {
    const Trace trace("thresholds");
    EXPECT_EQ(trace.at(1).number("wizards.0.mana"), 30.01);
    EXPECT_THAT(trace.ticks_of("cast", "a"), ElementsAre(11));
    EXPECT_EQ(trace.at(30).number("wizards.0.mana"), 25.3);
}

TEST(Scenarios, Shield) {
    const Trace trace("shield");
    EXPECT_EQ(trace.at(5).number("wizards.0.health"), 310);
    EXPECT_EQ(trace.at(5).number("wizards.0.mana"), 250.05);
    EXPECT_EQ(trace.at(119).number("wizards.0.health"), 310);
    EXPECT_EQ(trace.at(120).number("wizards.0.health"), 307);
    EXPECT_EQ(trace.at(240).number("wizards.0.health"), 304);
}

TEST(Scenarios, WideView) { EXPECT_EQ(Trace("wide-view").at(60).number("wizards.0.mana"), 296.4); }

TEST(Scenarios, Death) {
    const Trace trace("death");
    EXPECT_THAT(trace.ticks_of("death", "b"), ElementsAre(17));
    EXPECT_EQ(trace.at(17).text("wizards.1.dead"), "true");
    EXPECT_EQ(trace.at(77).number("wizards.1.fade"), 0.5);
    EXPECT_THAT(trace.ticks_of("respawn", "b"), ElementsAre(137));
    EXPECT_EQ(trace.at(137).number("wizards.1.health"), 300);
    EXPECT_NEAR(trace.at(137).number("wizards.1.x"), 1700, 100);
    EXPECT_NEAR(trace.at(137).number("wizards.1.y"), 1000, 100);
}

TEST(Scenarios, CallForHelp) {
    const Trace trace("call-for-help");
    EXPECT_THAT(trace.ticks_of("shot", "m"), ElementsAre(1));
    const std::size_t hit = trace.ticks_of("hit", "ally").at(0);
    EXPECT_EQ(trace.at(hit - 1).text("turrets.0.target"), "m");
    EXPECT_EQ(trace.at(hit).text("turrets.0.target"), "foe");
    EXPECT_EQ(trace.ticks_of("shot", "foe").at(0), 61U);
}

TEST(Scenarios, AnUnknownSpellIsRefusedByName) {
    const TempFolder folder;
    const std::string text = replaced(replaced(read_file(case_file("scenarios/death.scenario.json")), "blue", "bleu"),
                                      "open.level.json", "classic");
    const Outcome outcome = run_command({"wizard-tool", "trace", folder.write("a.scenario.json", text)});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.messages,
                HasSubstr(R"(wizards[0].inputs[0].cast: unknown spell "bleu"; did you mean "blue"?)"));
}

} // namespace
} // namespace wd
