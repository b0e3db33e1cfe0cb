#pragma once

#include "common/core/geometry.hpp"
#include "common/wire/bit_archive.hpp"

namespace wd {

/// Writes or reads a value as its difference from one that both ends have, so one function serves both directions.
/// Each call takes the shared `value` and, when writing, the `wanted` one. It leaves in `value` what both ends then
/// have.
class DeltaCoder {
public:
    explicit DeltaCoder(WireOutput& archive) : output_(&archive) {}
    explicit DeltaCoder(WireInput& archive) : input_(&archive) {}

    // These code a value outright.

    template <class T> T bits(T value, unsigned count) {
        Bits coded{static_cast<std::uint64_t>(value), count};
        if (output_ != nullptr)
            (*output_)(coded);
        else
            (*input_)(coded);
        return static_cast<T>(coded.value);
    }

    bool flag(bool value) { return bits(value, 1); }

    /// One of the first `options` values.
    template <class T> T choice(T value, std::size_t options) {
        const auto index = bits(static_cast<std::uint64_t>(value), width_of(std::max<std::size_t>(options, 1) - 1));
        if (index >= options) fail("a message holds a number that is out of range");
        return static_cast<T>(index);
    }

    /// An Exp-Golomb code: what fits in `usual` bits takes one more, and each doubling past that two more.
    std::int64_t count(std::int64_t value, unsigned usual, std::int64_t most = largest) {
        const std::uint64_t shifted = static_cast<std::uint64_t>(value) + (std::uint64_t{1} << usual);
        unsigned width = usual;
        while (flag(width + 1 < width_of(shifted)))
            if (++width > 60) fail("a message holds a number that is too long");
        const auto coded = static_cast<std::int64_t>((bits(shifted, width) | std::uint64_t{1} << width) &
                                                     ((std::uint64_t{2} << width) - 1)) -
                           (std::int64_t{1} << usual);
        if (coded > most) fail("a message holds a number that is out of range");
        return coded;
    }

    /// The same, with a sign.
    std::int64_t number(std::int64_t value, unsigned usual) {
        const std::int64_t folded = count(value < 0 ? -2 * value - 1 : 2 * value, usual);
        return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
    }

    // These cost one bit while nothing has changed.

    bool changed(bool differs) {
        const bool coded = flag(differs);
        changes_ += coded ? 1 : 0;
        return coded;
    }

    /// Codes all that `members` does, or just one bit if none of it has changed.
    template <class Members> void group(const Members& members) {
        const std::size_t start = output_ != nullptr ? output_->bit_count() : 0;
        const std::size_t changes = changes_;
        if (!flag(true)) return;
        members();
        if (output_ == nullptr || changes_ != changes) return;
        output_->keep(start);
        flag(false);
    }

    template <class T> void choose(T& value, T wanted, std::size_t options) {
        if (changed(value != wanted)) value = choice(wanted, options);
    }

    /// A new value costs least if it is near `origin`. Unsigned ones wrap.
    template <std::integral T> void whole(T& value, T wanted, T origin, unsigned usual) {
        if (!changed(value != wanted)) return;
        std::int64_t difference = std::int64_t{wanted} - origin;
        if constexpr (std::is_unsigned_v<T>) difference = static_cast<std::make_signed_t<T>>(difference);
        value = static_cast<T>(origin + number(difference, usual));
    }

    /// Every bit of it. It costs less the nearer it is.
    template <std::floating_point T> void exact(T& value, T wanted) {
        using Pattern = SameSizeUnsigned<T>;
        if (!changed(value != wanted)) return;
        const Pattern rise = std::bit_cast<Pattern>(wanted) - std::bit_cast<Pattern>(value);
        const bool falls = flag(static_cast<std::make_signed_t<Pattern>>(rise) < 0);
        const Pattern size = falls ? Pattern{0} - rise : rise;
        const unsigned width = choice(width_of(size | 1U) - 1, 8 * sizeof(T));
        const Pattern coded = bits(size, width) | Pattern{1} << width;
        value = checked_number(std::bit_cast<T>(std::bit_cast<Pattern>(value) + (falls ? Pattern{0} - coded : coded)));
    }

    /// Moves it by whole steps, once it is most of a step off.
    template <std::floating_point T> void nudge(T& value, T wanted, T step, unsigned usual) {
        if (changed(std::abs(wanted - value) > step * T{0.75})) value += steps(wanted - value, step, usual);
    }

    void exact(Vec2& value, Vec2 wanted) {
        exact(value.x, wanted.x);
        exact(value.y, wanted.y);
    }

    void nudge(Vec2& value, Vec2 wanted, float step, unsigned usual) {
        const Vec2 off = wanted - value;
        if (changed(std::max(std::abs(off.x), std::abs(off.y)) > step * 0.75F)) value += steps(off, step, usual);
    }

    /// The nearest multiple of `step`, coded outright.
    template <std::floating_point T> T steps(T value, T step, unsigned usual) {
        return static_cast<T>(number(std::llround(bounded<T>(value / step, -1e12F, 1e12F)), usual)) * step;
    }

    Vec2 steps(Vec2 value, float step, unsigned usual) {
        const float x = steps(value.x, step, usual);
        return {x, steps(value.y, step, usual)};
    }

private:
    static constexpr std::int64_t largest = std::int64_t{1} << 44;
    static unsigned width_of(std::uint64_t value) { return static_cast<unsigned>(std::bit_width(value)); }

    WireOutput* output_ = nullptr;
    WireInput* input_ = nullptr;
    std::size_t changes_ = 0;
};

} // namespace wd
