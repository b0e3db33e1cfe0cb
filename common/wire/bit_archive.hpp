#pragma once

#include "common/core/error.hpp"

#include <cereal/cereal.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace wd {

// cereal archives for packets and replays: a stream of bits, lowest first, with no header. The input archive checks
// each length before it allocates, and each number and bool, which cereal's own do not.

template <class T>
using SameSizeUnsigned =
    std::conditional_t<sizeof(T) == 1, std::uint8_t,
                       std::conditional_t<sizeof(T) == 2, std::uint16_t,
                                          std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>>;

/// A number that takes just that many bits.
struct Bits {
    std::uint64_t value;
    unsigned count;
};

class WireOutput : public cereal::OutputArchive<WireOutput> {
public:
    WireOutput() : OutputArchive(this) {}

    void put(Bits bits) {
        for (; spare_ == 0 && bits.count >= 8; bits = {bits.value >> 8U, bits.count - 8})
            bytes_ += static_cast<char>(bits.value);
        while (bits.count > 0) {
            if (spare_ == 0) {
                bytes_ += '\0';
                spare_ = 8;
            }
            const unsigned taken = std::min(spare_, bits.count);
            bytes_.back() = static_cast<char>(bytes_.back() | (bits.value & ((1U << taken) - 1)) << (8 - spare_));
            spare_ -= taken;
            bits = {bits.value >> taken, bits.count - taken};
        }
    }

    /// They start at the next whole byte.
    void put(std::string_view bytes) {
        bytes_ += bytes;
        spare_ = 0;
    }

    std::size_t bit_count() const { return 8 * bytes_.size() - spare_; }

    /// Takes back all but the first bits.
    void keep(std::size_t bit_count) {
        bytes_.resize((bit_count + 7) / 8);
        spare_ = static_cast<unsigned>(8 * bytes_.size() - bit_count);
        if (spare_ > 0) bytes_.back() = static_cast<char>(bytes_.back() & (0xFFU >> spare_));
    }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
    unsigned spare_ = 0; ///< Bits of the last byte.
};

class WireInput : public cereal::InputArchive<WireInput> {
public:
    explicit WireInput(std::string_view bytes) : InputArchive(this), rest_(bytes) {}

    std::uint64_t take_bits(unsigned count) {
        std::uint64_t value = 0;
        unsigned done = 0;
        if (spare_ == 0)
            for (const char byte : take_bytes(count / 8))
                value |= std::uint64_t{static_cast<unsigned char>(byte)} << std::exchange(done, done + 8);
        while (done < count) {
            if (spare_ == 0) {
                byte_ = static_cast<unsigned char>(take_bytes(1).front());
                spare_ = 8;
            }
            const unsigned taken = std::min(spare_, count - done);
            value |= std::uint64_t{byte_ & ((1U << taken) - 1)} << done;
            byte_ >>= taken;
            spare_ -= taken;
            done += taken;
        }
        return value;
    }

    std::string_view take_bytes(std::size_t count) {
        if (count > rest_.size()) fail("a message is cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        spare_ = 0;
        return taken;
    }

    void expect_end() const {
        if (!rest_.empty()) fail("a message has bytes past its end");
    }

private:
    std::string_view rest_;
    unsigned byte_ = 0;
    unsigned spare_ = 0;
};

inline void save(WireOutput& archive, const Bits& bits) { archive.put(bits); }
inline void load(WireInput& archive, Bits& bits) { bits.value = archive.take_bits(bits.count); }

template <class T>
    requires std::is_arithmetic_v<T>
void save(WireOutput& archive, const T& value) {
    archive.put({std::bit_cast<SameSizeUnsigned<T>>(value), 8 * sizeof(T)});
}

template <std::floating_point T> T checked_number(T value) {
    if (std::isnan(value) || std::abs(value) > 1e15F) fail("a message holds a bad number");
    return value;
}

template <class T>
    requires std::is_arithmetic_v<T>
void load(WireInput& archive, T& value) {
    const std::uint64_t bits = archive.take_bits(8 * sizeof(T));
    if (std::is_same_v<T, bool> && bits > 1) fail("a message holds a bad flag");
    value = std::bit_cast<T>(static_cast<SameSizeUnsigned<T>>(bits));
    if constexpr (std::is_floating_point_v<T>) checked_number(value);
}

inline void save(WireOutput& archive, const std::string& text) {
    archive(static_cast<std::uint32_t>(text.size()));
    archive.put(text);
}

inline void load(WireInput& archive, std::string& text) { text = archive.take_bytes(archive.take_bits(32)); }

template <class T> void save(WireOutput& archive, const std::vector<T>& items) {
    archive(static_cast<std::uint32_t>(items.size()));
    for (const T& item : items) archive(item);
}

template <class T> void load(WireInput& archive, std::vector<T>& items) {
    items.clear();
    // It grows as items arrive, so a false size runs out of bytes before it costs memory.
    for (std::uint64_t left = archive.take_bits(32); left > 0; --left) archive(items.emplace_back());
}

template <class... Values> std::string to_wire(const Values&... values) {
    WireOutput archive;
    archive(values...);
    return archive.take();
}

/// Throws an Error unless the bytes are exactly one T.
template <class T> T from_wire(std::string_view bytes) {
    WireInput archive(bytes);
    T value;
    archive(value);
    archive.expect_end();
    return value;
}

} // namespace wd

// Without this pairing, cereal cannot read enums.
CEREAL_SETUP_ARCHIVE_TRAITS(wd::WireInput, wd::WireOutput)
