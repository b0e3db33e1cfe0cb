#pragma once

#include "common/content/field_ref.hpp"
#include "common/content/paths.hpp"
#include "common/core/error.hpp"

#include <cereal/archives/portable_binary.hpp>

#include <bitset>
#include <map>
#include <set>
#include <sstream>
#include <typeindex>

// Records in cereal's portable binary. The first record of each type is preceded by its keys, so that a pack from
// before a field was added still opens, with that field's default.
namespace wd {

class PackOutput {
public:
    template <class T> void write(const T& value) {
        if constexpr (Record<T>) {
            if (described_.insert(typeid(T)).second) write(keys_of(value));
            T::each_field([&](const FieldInfo&, const auto& member) { write(member); }, value);
        } else {
            archive_(value);
        }
    }

    template <class T> void write(const std::vector<T>& items) {
        archive_(static_cast<std::uint32_t>(items.size()));
        for (const T& item : items) write(item);
    }

    template <class T> void write(const std::optional<T>& value) {
        archive_(value.has_value());
        if (value) write(*value);
    }

    void write(const std::string& text) {
        archive_(static_cast<std::uint32_t>(text.size()), cereal::binary_data(text.data(), text.size()));
    }

    void write(const Override& change) {
        write(change.path);
        write(change.value);
    }

    void write(Vec2 point) { archive_(point.x, point.y); }
    void write(Color color) { archive_(color.red, color.green, color.blue); }

    std::string take() { return std::move(stream_).str(); }

private:
    std::ostringstream stream_;
    cereal::PortableBinaryOutputArchive archive_{stream_};
    std::set<std::type_index> described_;
};

/// Checks every length before it allocates and every value as it arrives, which cereal does not.
class PackInput {
public:
    explicit PackInput(std::string bytes) : stream_(std::move(bytes)) {}

    template <Record T> void read_record(T& record) {
        const std::bitset<64> stored = stored_fields(record);
        std::size_t index = 0;
        T::each_field(
            [&]<class Value>(const FieldInfo& info, Value& value) {
                if (!stored[index++]) return;
                try {
                    read(value, info.range);
                    if constexpr (Plain<Value>) refer_to(info, value).check();
                } catch (const Error& error) {
                    fail("{}: {}", info.key, error.what());
                }
            },
            record);
    }

    std::size_t bytes_left() {
        return static_cast<std::size_t>(std::max<std::streamsize>(0, stream_.rdbuf()->in_avail()));
    }

private:
    template <Record T> std::bitset<64> stored_fields(const T& record) {
        const auto [entry, first] = stored_.try_emplace(typeid(T));
        if (!first) return entry->second;
        Names keys;
        read(keys, range::rows);
        std::size_t matched = 0;
        std::size_t index = 0;
        T::each_field(
            [&](const FieldInfo& info, const auto&) {
                const bool stored = matched < keys.size() && keys[matched] == info.key;
                if (!stored && info.presence == Presence::required) fail("missing the key {}", quote(info.key));
                entry->second[index++] = stored;
                matched += stored ? 1 : 0;
            },
            record);
        if (matched < keys.size()) fail("the key {} is from a newer version; update Wizard Duel", quote(keys[matched]));
        return entry->second;
    }

    std::size_t read_length() {
        std::uint32_t length = 0;
        archive_(length);
        if (length > bytes_left()) fail("the pack's content is cut short");
        return length;
    }

    template <class T> void read(T& value, const Range& /*unused*/) {
        if constexpr (Record<T>)
            read_record(value);
        else
            archive_(value);
    }

    template <class T> void read(std::vector<T>& items, const Range& limits) {
        const std::size_t length = read_length();
        check_length(length, limits);
        items.clear();
        for (std::size_t index = 0; index < length; ++index) {
            read(items.emplace_back(), limits);
            if constexpr (Row<T>)
                if (find_row(items, items.back().id) != index) fail("the id {} is repeated", quote(items.back().id));
        }
    }

    template <class T> void read(std::optional<T>& value, const Range& limits) {
        bool present = false;
        read(present, limits);
        if (present) read(value.emplace(), limits);
    }

    void read(bool& value, const Range& /*unused*/) {
        std::uint8_t byte = 0;
        archive_(byte);
        if (byte > 1) fail("expected true or false, not {}", byte);
        value = byte == 1;
    }

    void read(std::string& text, const Range& /*unused*/) {
        text.resize(read_length());
        archive_(cereal::binary_data(text.data(), text.size()));
    }

    void read(Override& change, const Range& limits) {
        read(change.path, limits);
        read(change.value, limits);
        check_override(change);
    }

    void read(Vec2& point, const Range& /*unused*/) {
        archive_(point.x, point.y);
        for (const float coordinate : {point.x, point.y}) check_number(coordinate, range::coordinate);
    }

    void read(Color& color, const Range& /*unused*/) { archive_(color.red, color.green, color.blue); }

    std::istringstream stream_;
    cereal::PortableBinaryInputArchive archive_{stream_};
    std::map<std::type_index, std::bitset<64>> stored_;
};

} // namespace wd
