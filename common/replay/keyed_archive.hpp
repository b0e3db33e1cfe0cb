#pragma once

#include "common/core/platform.hpp"
#include "common/core/text.hpp"
#include "common/replay/version_1.hpp"

#include <functional>
#include <map>

// State records in a replay. The file's `Schema` gives the keys that each type of record stores, so a replay from
// before a field was added still opens, with that field's first value.
namespace wd {

/// Calls `visit(field)` for each field that replays store: those that clients are sent.
template <StateRecord T, class Visit> void each_stored_field(const Visit& visit) {
    each_state_field<T>([&]<class Field>(const Field& field) {
        if constexpr (!Field::template is_sent<sent::Never>) visit(field);
    });
}

/// Adds the keys of a value's type, and of every type of record within it.
template <class T> void describe(Schema& schema) {
    if constexpr (StateRecord<T>) {
        Names keys;
        each_stored_field<T>([&]<class Field>(const Field& field) {
            keys.emplace_back(field.key);
            describe<typename Field::Value>(schema);
        });
        schema[std::string(T::record_name)] = std::move(keys);
    } else if constexpr (std::is_same_v<T, Statuses>) {
        describe<Status>(schema);
    } else if constexpr (StateList<T>) {
        describe<typename T::value_type>(schema);
    }
}

/// Calls `visit(part)` for the parts of a value that is stored as their plain sequence.
template <class T, class Visit> void each_part(T& value, const Visit& visit) {
    using Plain = std::remove_const_t<T>;
    const auto parts = [&](auto&... part) { (visit(part), ...); };
    if constexpr (std::is_same_v<Plain, Vec2>)
        parts(value.x, value.y);
    else if constexpr (std::is_same_v<Plain, Rect>)
        parts(value.low, value.high);
    else if constexpr (std::is_same_v<Plain, UnitId>)
        parts(value.kind, value.generation, value.index);
    else
        parts(value[Team::neutral], value[Team::one], value[Team::two]);
}

template <class T>
concept FixedArray = requires { std::tuple_size<T>::value; };

class KeyedOutput {
public:
    template <class T> void write(const T& value) {
        if constexpr (StateRecord<T>) {
            each_stored_field<T>([&](const auto& field) { this->write(field.of(value)); });
        } else if constexpr (std::is_same_v<T, Statuses>) {
            write(value.slots);
        } else if constexpr (FixedArray<T>) {
            // Without the unused items at its end, so that it may grow.
            static_assert(std::tuple_size_v<T> < 256);
            std::size_t used = value.size();
            while (used > 0 && value[used - 1] == typename T::value_type{}) --used;
            archive_(static_cast<std::uint8_t>(used));
            for (const auto& item : std::span(value).first(used)) write(item);
        } else if constexpr (std::ranges::range<T>) {
            archive_(static_cast<std::uint32_t>(value.size()));
            for (const auto& item : value) write(item);
        } else if constexpr (std::is_scalar_v<T>) {
            archive_(value);
        } else {
            each_part(value, [&](const auto& part) { this->write(part); });
        }
    }

    std::string take() { return archive_.take(); }

private:
    WireOutput archive_;
};

/// Throws an Error for bytes that do not match the schema. The values are yet to be checked.
class KeyedInput {
public:
    KeyedInput(std::string_view bytes, const Schema& schema) : archive_(bytes), schema_(schema) {}

    template <class T> void read(T& value) {
        if constexpr (StateRecord<T>) {
            for (const std::size_t index : stored_order<T>()) readers<T>()[index].read(*this, value);
        } else if constexpr (std::is_same_v<T, Statuses>) {
            read(value.slots);
        } else if constexpr (FixedArray<T>) {
            const std::size_t used = archive_.take_bits(8);
            if (used > value.size()) fail("it holds more than this version can; update Wizard Duel");
            for (auto& item : std::span(value).first(used)) read(item);
        } else if constexpr (std::ranges::range<T>) {
            // It grows as items arrive, so a false size runs out of bytes before it costs memory.
            for (std::uint64_t left = archive_.take_bits(32); left > 0; --left) {
                memory_ += sizeof(typename T::value_type);
                if (memory_ > most_memory) fail("a chunk holds too much");
                read(value.emplace_back());
            }
        } else if constexpr (std::is_scalar_v<T>) {
            archive_(value);
        } else {
            each_part(value, [&](auto& part) { this->read(part); });
        }
    }

    void expect_end() const { archive_.expect_end(); }

private:
    /// A record that stores few keys takes far more memory than bytes.
    static constexpr std::size_t most_memory = 2 * max_file_bytes;

    template <class T> struct FieldReader {
        std::string_view key;
        std::function<void(KeyedInput&, T&)> read;
    };

    template <class T> static const std::vector<FieldReader<T>>& readers() {
        static const auto table = [] {
            std::vector<FieldReader<T>> all;
            each_stored_field<T>([&](const auto& field) {
                all.push_back({field.key, [field](KeyedInput& input, T& record) { input.read(field.of(record)); }});
            });
            each_retired_field<T>([&](std::string_view key, auto migrate) {
                all.push_back({key, [migrate](KeyedInput& input, T& record) { migrate(input.archive_, record); }});
            });
            return all;
        }();
        return table;
    }

    /// Places in `readers`.
    template <class T> const std::vector<std::size_t>& stored_order() {
        std::vector<std::size_t>& order = orders_[&readers<T>()];
        if (!order.empty()) return order;
        const auto stored = schema_.find(T::record_name);
        if (stored == schema_.end() || stored->second.empty()) fail("missing the keys of {}", quote(T::record_name));
        for (const std::string& key : stored->second) {
            const auto found = std::ranges::find(readers<T>(), key, &FieldReader<T>::key);
            if (found == readers<T>().end()) fail("the key {} is from a newer version; update Wizard Duel", quote(key));
            const auto index = static_cast<std::size_t>(found - readers<T>().begin());
            if (std::ranges::count(order, index) > 0) fail("the key {} is repeated", quote(key));
            order.push_back(index);
        }
        return order;
    }

    WireInput archive_;
    const Schema& schema_;
    std::map<const void*, std::vector<std::size_t>> orders_; ///< By the table of readers.
    std::size_t memory_ = 0;
};

} // namespace wd
