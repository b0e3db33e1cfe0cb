#pragma once

#include "common/core/error.hpp"

#include <cereal/cereal.hpp>

#include <bit>
#include <cmath>
#include <string>
#include <vector>

// cereal archives for packets: little-endian, with no header. The input archive checks each length before it
// allocates, and each number and bool, which cereal's own do not.
namespace wd {

template <class T>
using SameSizeUnsigned =
    std::conditional_t<sizeof(T) == 1, std::uint8_t,
                       std::conditional_t<sizeof(T) == 2, std::uint16_t,
                                          std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>>;

class WireOutput : public cereal::OutputArchive<WireOutput> {
public:
    WireOutput() : OutputArchive(this) {}
    std::string bytes;
};

class WireInput : public cereal::InputArchive<WireInput> {
public:
    explicit WireInput(std::string_view bytes) : InputArchive(this), rest_(bytes) {}

    std::size_t left() const { return rest_.size(); }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) fail("a message is cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

private:
    std::string_view rest_;
};

template <class T>
    requires std::is_arithmetic_v<T>
void save(WireOutput& archive, const T& value) {
    const std::uint64_t bits = std::bit_cast<SameSizeUnsigned<T>>(value);
    for (std::size_t byte = 0; byte < sizeof(T); ++byte) archive.bytes += static_cast<char>(bits >> (8 * byte));
}

template <class T>
    requires std::is_arithmetic_v<T>
void load(WireInput& archive, T& value) {
    std::uint64_t bits = 0;
    const std::string_view bytes = archive.take(sizeof(T));
    for (std::size_t byte = 0; byte < sizeof(T); ++byte)
        bits |= std::uint64_t{static_cast<unsigned char>(bytes[byte])} << (8 * byte);
    if (std::is_same_v<T, bool> && bits > 1) fail("a message holds a bad flag");
    value = std::bit_cast<T>(static_cast<SameSizeUnsigned<T>>(bits));
    if constexpr (std::is_floating_point_v<T>)
        if (std::isnan(value) || std::abs(value) > 1e15F) fail("a message holds a bad number");
}

inline void save(WireOutput& archive, const std::string& text) {
    archive(static_cast<std::uint32_t>(text.size()));
    archive.bytes += text;
}

inline void load(WireInput& archive, std::string& text) {
    std::uint32_t size = 0;
    archive(size);
    text = archive.take(size);
}

template <class T> void save(WireOutput& archive, const std::vector<T>& items) {
    archive(static_cast<std::uint32_t>(items.size()));
    for (const T& item : items) archive(item);
}

template <class T> void load(WireInput& archive, std::vector<T>& items) {
    std::uint32_t size = 0;
    archive(size);
    items.clear();
    // It grows as items arrive, so a false size runs out of bytes before it costs memory.
    for (std::uint32_t index = 0; index < size; ++index) archive(items.emplace_back());
}

} // namespace wd

// Without this pairing, cereal cannot read enums.
CEREAL_SETUP_ARCHIVE_TRAITS(wd::WireInput, wd::WireOutput)
