#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/files.hpp"
#include "tests/support/json_line.hpp"
#include "tests/support/process.hpp"
#include "tests/support/stage.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace wd {
namespace {

using testing::HasSubstr;
using testing::Not;

Outcome shell(const std::string& script, const TempFolder& folder) {
    const Path programs = data_folder().parent_path().parent_path() / "bin";
    return run_command({"bash", "-ec", "PATH=$0:$PATH; " + script, programs}, {"HOME=" + folder.path().string()},
                       folder.path());
}

std::string timeless(const std::string& json) { return replaced(json, JsonLine(json).text("seconds"), ""); }

TEST(Shards, TheManualsRecipeGivesExactlyTheUnshardedResult) {
    const TempFolder folder;
    for (const std::string job :
         {"simulate crossing --fights 50 --seed 18446744073709551615 --set wizard.speed=1 --set wizard.speed=150",
          "sweep crossing --fights 5 --vary level.turrets.0.x=600:2600:3"}) {
        const Outcome merged = shell("parallel 'wizard-tool " + job +
                                         " --threads 1 --shard {}/8 > part{}.json' ::: {1..8}; wizard-tool merge "
                                         "part*.json --json --report merged.html",
                                     folder);
        ASSERT_EQ(merged.status, 0) << merged.messages;
        EXPECT_EQ(timeless(merged.output),
                  timeless(shell("wizard-tool " + job + " --json --report whole.html", folder).output));
        const auto charts = [&](const char* name) {
            return read_file(folder / name).substr(read_file(folder / name).find("<figure>"));
        };
        EXPECT_TRUE(charts("merged.html") == charts("whole.html"));
    }
}

TEST(Shards, MergeRefusesWhatIsMissingRepeatedOrOfOtherWork) {
    const TempFolder folder;
    ASSERT_EQ(
        shell("s='wizard-tool simulate crossing --fights 9'; for i in 1 2 3; do $s --shard $i/3 > $i; done;"
              "$s --shard 3/3 --seed 2 > seed; $s --shard 3/4 > shards; $s --shard 3/3 --set wizard.speed=99 > set;"
              "wizard-tool simulate classic --fights 9 --shard 3/3 > level; head -c 900 3 > cut;"
              "sed 's/\"counts\": \"3 /\"counts\": \"4 /' 3 > edited",
              folder)
            .status,
        0);
    for (const auto& [files, message] : {std::pair{"1 3", "missing: 2"},
                                         {"1 2 3 2", "given twice"},
                                         {"1 2 seed", "\"seed\" differs"},
                                         {"1 2 shards", "\"shards\" differs"},
                                         {"1 2 set", "\"set\" differs"},
                                         {"1 2 level", "differs"},
                                         {"1 2 cut", "cut:"},
                                         {"1 2 edited", "damaged"}}) {
        const Outcome outcome = shell(std::string("wizard-tool merge ") + files, folder);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.messages, HasSubstr(message));
    }
}

TEST(Lab, ExpectFailsOnAnUnfairLevelAndTuneMendsThatLevelAlone) {
    const TempFolder folder;
    Pack pack = make_lopsided();
    pack.level.rules = "shared.rules.json";
    const std::string rules = to_json(pack.rules);
    folder.write("shared.rules.json", rules);
    folder.write("a.level.json", to_json(pack.level));
    const Outcome unfair = shell("wizard-tool simulate a.level.json --fights 400 --expect team1=43:57", folder);
    EXPECT_EQ(unfair.status, 1);
    EXPECT_THAT(unfair.output, HasSubstr("Team 1 has the edge"));
    EXPECT_THAT(unfair.messages, HasSubstr("expected: Team 1 wins 43 to 57%"));

    const Outcome tuned = shell("wizard-tool tune a.level.json --fights 300 --vary level.turrets.0.x=100:1100 "
                                "turrets.bastion.damage=18:30 -o b.level.json &&"
                                "wizard-tool simulate b.level.json --seed 5 --expect team1=43:57",
                                folder);
    EXPECT_EQ(tuned.status, 0) << tuned.output << tuned.messages;
    EXPECT_EQ(read_file(folder / "shared.rules.json"), rules);
    EXPECT_EQ(open_level(folder / "b.level.json").pack.level.set.at(0).path, "turrets.bastion.damage");

    EXPECT_EQ(
        shell("wizard-tool tune a.level.json --fights 20 --vary wizard.fade_time=1:3 --goal team2=99 -o c.level.json",
              folder)
            .status,
        1);
    EXPECT_FALSE(std::filesystem::exists(folder / "c.level.json"));
}

TEST(Lab, NamesStayTextInThePageAndTheSheet) {
    const TempFolder folder;
    Pack pack = shipped("crossing");
    pack.level.name = pack.level.turrets[0].name = "<script>\"&'</script>";
    pack.rules.spells[0].id = "<img src>";
    save_level({pack}, folder / "a.wdpack");
    const Outcome outcome = shell(
        "wizard-tool sweep a.wdpack --fights 4 --vary 'spells.<img src>.radius=20:40:2' --csv --report sweep.html;"
        "wizard-tool simulate a.wdpack --fights 4 --report one.html >/dev/null",
        folder);
    EXPECT_THAT(outcome.output, testing::StartsWith("spells.<img src>.radius,fights,team1,team1_low,team1_high,"));
    EXPECT_THAT(outcome.output, HasSubstr("\n40,4,"));
    for (const char* const name : {"sweep.html", "one.html"}) {
        const std::string page = read_file(folder / name);
        EXPECT_THAT(page, HasSubstr("&#60;script&#62;&#34;&#38;&#39;"));
        for (const char* const foreign : {"<script", "<img", "http:", "https:"})
            EXPECT_THAT(page, Not(HasSubstr(foreign)));
    }
}

TEST(Lab, AnInterruptKeepsWhatIsFinished) {
    Process sweep(
        {"wizard-tool", "sweep", "crossing", "--fights", "1000000", "--vary", "wizard.speed=100:200:3", "--json"});
    ASSERT_TRUE(eventually([&] { return sweep.cpu_seconds() > 0.3; }));
    sweep.signal(SIGINT);
    EXPECT_EQ(sweep.wait(), 1);
    EXPECT_THAT(sweep.messages(), HasSubstr("stopped after"));
    const std::string output = sweep.output();
    const JsonLine kept(output);
    const std::string same = run_command({"wizard-tool", "simulate", "crossing", "--set", "wizard.speed=100", "--json",
                                          "--fights", kept.text("points.0.fights")})
                                 .output;
    EXPECT_EQ(kept.number("points.0.ticks"), JsonLine(same).number("ticks"));
}

TEST(Lab, TellsAWrongCall) {
    const TempFolder folder;
    for (const std::string call :
         {"sweep crossing", "sweep crossing --vary wizard.speed=1:2", "tune crossing", "simulate crossing --shard 0/2",
          "simulate crossing --json --csv", "simulate crossing --report a.level.json", "merge"})
        EXPECT_EQ(shell("wizard-tool " + call, folder).status, 2) << call;
}

} // namespace
} // namespace wd
