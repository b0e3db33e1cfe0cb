#pragma once

#include "common/core/geometry.hpp"

#include <bit>
#include <cstdint>

namespace wd {

/// A rectangle made ready to be tested against many others: each test is one vector comparison, and gives just what
/// `Rect::touches` does.
class Probe {
public:
    Probe() = default;
    explicit Probe(const Rect& area) : limits_{area.high.x, area.high.y, -area.low.x, -area.low.y} {}

    bool touches(const Rect& box) const { return all(lanes_of(box) <= limits_); }

    /// For one box against several probes.
    using Lanes = float __attribute__((vector_size(16)));
    static Lanes lanes_of(const Rect& box) {
        return Lanes{box.low.x, box.low.y, box.high.x, box.high.y} * Lanes{1, 1, -1, -1};
    }
    bool touches(Lanes box) const { return all(box <= limits_); }

private:
    template <class Mask> static bool all(Mask mask) {
        using Halves = std::int64_t __attribute__((vector_size(16)));
        const auto halves = std::bit_cast<Halves>(mask);
        return (halves[0] & halves[1]) == -1;
    }

    Lanes limits_;
};

} // namespace wd
