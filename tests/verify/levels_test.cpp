#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "editor/balance/batch.hpp"
#include "tests/support/stage.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace wd {
namespace {

TEST(Levels, EachShippedOneIsCleanAndFair) {
    for (const std::string& name : shipped_levels()) {
        EXPECT_TRUE(find_problems(open_level(find_level(name))).empty()) << name;
        const SharedContent content = content_of(shipped(name));
        const bool is_siege = content->level().mode == Mode::siege;
        const Tally tally = run_batch({.fights = is_siege ? 1000 : 10'000, .seed = 2028}, content);
        for (const Team team : playing_teams) {
            const double share = 100 * tally.share(tally.wins[team]);
            fmt::print("    {}: team {} wins {:.1f}%\n", name, number_of(team), share);
            EXPECT_NEAR(share, 50, is_siege ? 5 : 3);
        }
    }
}

} // namespace
} // namespace wd
