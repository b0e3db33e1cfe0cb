#pragma once

#include "common/sim/view.hpp"

#include <compare>

// The one form of a view that both ends of a link agree on.
namespace wd {

inline int sort_key(UnitId id) { return id.index * 256 + id.generation; }
inline std::pair<float, float> sort_key(const Rect& box) { return {box.low.x, box.low.y}; }
template <std::integral T> T sort_key(T value) { return value; }

/// Orders records by their key fields.
inline constexpr auto by_key = []<StateRecord T>(const T& a, const T& b) {
    static_assert(has_field_sent<T, sent::Key>());
    std::partial_ordering order = std::partial_ordering::equivalent;
    each_state_field<T>([&]<class Field>(const Field& field) {
        if constexpr (Field::template is_sent<sent::Key>)
            if (std::is_eq(order)) order = sort_key(field.of(a)) <=> sort_key(field.of(b));
    });
    return std::is_lt(order);
};

/// The one with the item's key, or null.
template <class T> const T* find_like(std::span<const T> sorted, const T& item) {
    const auto found = std::ranges::lower_bound(sorted, item, by_key);
    return found != sorted.end() && !by_key(item, *found) ? &*found : nullptr;
}

/// Takes out what only the server may know, and the times of what has worn off, which would tell what a unit did out
/// of sight.
template <StateRecord T> void expire(T& record, Tick now) {
    each_state_field<T>([&]<class Field>(const Field& field) {
        auto& value = field.of(record);
        if (field.audience == Audience::server) {
            value = field.first_value();
        } else if constexpr (std::is_same_v<typename Field::Value, Statuses>) {
            value.expire(now);
        } else if constexpr (std::is_same_v<typename Field::Value, Cooldowns>) {
            for (Tick& ready_at : value) ready_at = ready_at > now ? ready_at : 0;
        } else if constexpr (Field::template is_bound<bound::Deadline>) {
            if (value <= now) value = field.first_value();
        }
    });
}

/// Expires every item, and sorts each list that has keys.
inline void normalise(View& view) {
    each_view_list(view, [&]<class T>(std::vector<T>& items) {
        for (T& item : items) expire(item, view.tick);
        if constexpr (has_field_sent<T, sent::Key>())
            if (!std::ranges::is_sorted(items, by_key)) std::ranges::sort(items, by_key);
    });
}

} // namespace wd
