#include "tests/support/party.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

TEST(LossyLink, AHundredMatchesFinishWithEverybodyAgreeing) {
    const LossyMatches played = play_lossy_matches(100, 2027);
    fmt::print("    Of {} snapshots that no enemy meddled in, {} corrected the player, {} by 2 units or more\n",
               played.snapshots, played.corrections, played.large_corrections);
    EXPECT_EQ(played.finished, 100);
    EXPECT_EQ(played.disagreements, 0);
    EXPECT_EQ(played.spells_used, 8U);
    EXPECT_GT(played.snapshots, 400'000);
    EXPECT_LE(played.corrections, 24);
    EXPECT_LE(played.large_corrections, 15);
}

} // namespace
} // namespace wd
