#pragma once

#include <atomic>
#include <cstdint>

namespace wd {

/// Lets another thread follow long work, and stop it. What is finished by then still counts.
struct Progress {
    std::atomic<std::int64_t> done{0}; ///< Fights.
    std::atomic<std::int64_t> total{0};
    std::atomic<bool> stopped{false};

    float share() const { return total > 0 ? std::min(1.F, static_cast<float>(done) / static_cast<float>(total)) : 0; }
};

} // namespace wd
