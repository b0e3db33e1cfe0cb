#include "common/core/random.hpp"
#include "common/sim/statuses.hpp"

#include <gtest/gtest.h>

namespace wd {
namespace {

TEST(Statuses, AWardAndAKnockbackNeverDisturbTheSlowsAndTheNewestOfEachStands) {
    Random random(9);
    Statuses mixed;
    Statuses slows_alone;
    std::array<Tick, count_of<StatusKind>> newest_end{-1, -1, -1, -1};
    int crowded = 0;
    for (Tick now = 0; now < 5000; ++now) {
        const auto kind = static_cast<StatusKind>(1 + random.below(3));
        // The weak last longer, so that slows pile up.
        const float strength = random.fraction();
        const Status added{kind, kind == StatusKind::slow ? strength : 0, now + static_cast<Tick>(60 * (1 - strength))};
        mixed.add(added, now);
        if (kind == StatusKind::slow) slows_alone.add(added, now);
        newest_end[static_cast<std::size_t>(kind)] = added.until;
        crowded += mixed.slots.back().kind != StatusKind::none ? 1 : 0;
        for (const Tick then : {now, now + 20, now + 40}) {
            ASSERT_EQ(mixed.pace(then), slows_alone.pace(then));
            for (const StatusKind single : {StatusKind::ward, StatusKind::knockback})
                ASSERT_EQ(mixed.has(single, then), then <= newest_end[static_cast<std::size_t>(single)]);
        }
    }
    EXPECT_GT(crowded, 100);
}

TEST(Statuses, TheWeakestOfFiveSlowsGivesWay) {
    Statuses statuses;
    for (const int rank : {2, 0, 4, 1, 3})
        statuses.add({StatusKind::slow, 0.125F * static_cast<float>(5 - rank), 10 * rank}, 0);
    EXPECT_EQ(statuses.pace(0), 0.375F);
    EXPECT_EQ(statuses.pace(30), 0.75F);
    EXPECT_EQ(statuses.pace(31), 1);
}

} // namespace
} // namespace wd
