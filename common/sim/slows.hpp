#pragma once

#include "common/core/tick.hpp"

#include <algorithm>
#include <array>

namespace wd {

struct Slow {
    float share = 0; ///< Of the speed, that it takes.
    Tick until = -1;

    bool operator==(const Slow&) const = default;
};

/// The slows on one unit. Each has its own end, and the strongest at the time applies.
struct Slows {
    /// Strongest first, so each outlasts those before it. The unused ones come last.
    std::array<Slow, 4> active{};

    float share_at(Tick now) const {
        for (const Slow& slow : active)
            if (now <= slow.until) return slow.share;
        return 0;
    }

    void expire(Tick now) {
        if (active[0].share > 0 && active[0].until < now) drop_if([&](const Slow& slow) { return slow.until < now; });
    }

    /// With no room left, the weakest gives way.
    void add(Slow added, Tick now) {
        const auto covers = [](const Slow& a, const Slow& b) { return a.share >= b.share && a.until >= b.until; };
        if (added.share == 0 || std::ranges::any_of(active, [&](const Slow& slow) { return covers(slow, added); }))
            return;
        drop_if([&](const Slow& slow) { return slow.until < now || covers(added, slow); });
        for (Slow& slow : active)
            if (slow.share < added.share) std::swap(slow, added);
    }

    bool operator==(const Slows&) const = default;

private:
    template <class Test> void drop_if(const Test& test) {
        std::fill(std::remove_if(active.begin(), active.end(), test), active.end(), Slow{});
    }
};

} // namespace wd
