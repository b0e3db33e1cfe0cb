#pragma once

#include <cstdint>
#include <vector>

namespace wd {

/// How one list became another: what left it and what came into it, each by its index in its own list.
template <class T> struct ListChange {
    struct Entry {
        std::uint32_t index;
        T value;
    };

    std::vector<Entry> before;
    std::vector<Entry> after;

    /// It is exact for any two lists, and smallest where objects were only changed, only added or only removed.
    static ListChange between(const std::vector<T>& from, const std::vector<T>& to) {
        ListChange change;
        std::uint32_t old = 0;
        std::uint32_t now = 0;
        while (old < from.size() || now < to.size()) {
            if (old < from.size() && now < to.size() && from[old] == to[now]) {
                ++old;
                ++now;
                continue;
            }
            const std::size_t old_left = from.size() - old;
            const std::size_t now_left = to.size() - now;
            if (old_left >= now_left) {
                change.before.push_back({old, from[old]});
                ++old;
            }
            if (now_left >= old_left) {
                change.after.push_back({now, to[now]});
                ++now;
            }
        }
        return change;
    }

    bool empty() const { return before.empty() && after.empty(); }

    void apply(std::vector<T>& list, bool forward) const {
        if (empty()) return;
        const std::vector<Entry>& leaving = forward ? before : after;
        const std::vector<Entry>& coming = forward ? after : before;
        std::vector<T> result;
        result.reserve(list.size() - leaving.size() + coming.size());
        auto next_leaving = leaving.begin();
        auto next_coming = coming.begin();
        for (std::uint32_t index = 0; index <= list.size(); ++index) {
            for (; next_coming != coming.end() && next_coming->index == result.size(); ++next_coming)
                result.push_back(next_coming->value);
            if (next_leaving != leaving.end() && next_leaving->index == index)
                ++next_leaving;
            else if (index < list.size())
                result.push_back(std::move(list[index]));
        }
        list = std::move(result);
    }
};

} // namespace wd
