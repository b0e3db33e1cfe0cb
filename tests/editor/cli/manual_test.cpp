#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "common/replay/replay_player.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace wd {
namespace {

TEST(Manual, TheReferenceIsWhatTheFieldListsGive) {
    const Path page = std::filesystem::canonical(shipped_levels_folder()).parent_path() / "docs/reference.md";
    EXPECT_EQ(read_file(page), run_command({"wizard-tool", "reference"}).output)
        << "run: ./run tool reference > docs/reference.md";
}

TEST(Versions, AScenarioAndAReplayOfVersionOneOpenWhole) {
    EXPECT_EQ(to_json(load_scenario(case_file("versions/1.scenario.json"))),
              read_file(case_file("versions/1.scenario.json")));
    const Outcome told = run_command({"wizard-tool", "replay", case_file("versions/1.wdreplay")});
    EXPECT_EQ(told.output + told.messages, "Level: Duck\nPlayers: Wizard against Bot\nLength: 0:11\nRound 1: team 2 "
                                           "wins (0-1)\nResult: team 2 wins (0-1)\n");
    ReplayPlayer player(std::make_unique<Replay>(case_file("versions/1.wdreplay")));
    EXPECT_LT(distance(player.view().ally(1)->at, {560, 300}), 10);
    EXPECT_EQ(player.view().ally(0)->health, 90);
}

} // namespace
} // namespace wd
