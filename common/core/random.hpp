#pragma once

#include "common/core/geometry.hpp"

#include <cstdint>

namespace wd {

/// The SplitMix64 generator. The standard's distributions differ between libraries, so these are our own.
class Random {
public:
    Random() = default;

    /// Generators with one seed and different streams are unrelated.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(scramble(scramble(seed) + stream)) {}

    std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

    /// From 0 up to, but not including, `bound`.
    int below(int bound) { return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U); }

    float fraction() { return static_cast<float>(next() >> 40U) / 16777216.F; }
    float between(float low, float high) { return low + (high - low) * fraction(); }
    bool chance(float probability) { return fraction() < probability; }

    float sign() { return chance(0.5F) ? 1 : -1; }

    /// Bell-shaped about 0, with a standard deviation of 1.
    float bell() {
        float sum = 0;
        for (int draw = 0; draw < 3; ++draw) sum += fraction();
        return sum * 2 - 3;
    }

    Vec2 point_in(const Rect& area) {
        const float x = between(area.low.x, area.high.x);
        return {x, between(area.low.y, area.high.y)};
    }

    bool operator==(const Random&) const = default;

private:
    static std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_ = 0;
};

} // namespace wd
