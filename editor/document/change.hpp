#pragma once

#include "common/content/pack.hpp"
#include "common/content/scenario.hpp"
#include "editor/document/identity.hpp"

namespace wd {

enum class Direction : std::uint8_t { undo, redo };

/// How one list became another. Items are matched by identity, and each entry's index is in its own version of the
/// list.
template <class T> struct ListChange {
    struct Entry {
        std::uint32_t index;
        T value;
    };

    struct Changed {
        Entry before;
        Entry after;
    };

    std::vector<Entry> removed;
    std::vector<Entry> added;
    std::vector<Changed> changed;

    /// It is exact for any two lists. An item that has changed places with others counts as removed and added.
    static ListChange between(const std::vector<T>& from, const std::vector<T>& to) {
        ListChange change;
        IdentityIndex in_to(to);
        std::uint32_t now = 0;
        for (std::uint32_t old = 0; old < from.size(); ++old) {
            const std::optional<std::uint32_t> found =
                now < to.size() ? in_to.find(identity_of(from[old]), now) : std::nullopt;
            if (!found || *found < now) {
                change.removed.push_back({old, from[old]});
                continue;
            }
            for (; now < *found; ++now) change.added.push_back({now, to[now]});
            if (from[old] != to[now]) {
                // Once many have changed, most likely all the rest have too.
                if (change.changed.size() == 256) change.changed.reserve(256 + from.size() - old);
                auto& [before, after] = change.changed.emplace_back();
                before.index = old;
                before.value = from[old];
                after.index = now;
                after.value = to[now];
            }
            ++now;
        }
        for (; now < to.size(); ++now) change.added.push_back({now, to[now]});
        if (change.changed.size() < change.changed.capacity() / 2) change.changed.shrink_to_fit();
        return change;
    }

    bool empty() const { return removed.empty() && added.empty() && changed.empty(); }

    void apply(std::vector<T>& list, Direction direction) const {
        const bool forward = direction == Direction::redo;
        for (const auto& [before, after] : changed)
            list[forward ? before.index : after.index] = forward ? after.value : before.value;
        if (removed.empty() && added.empty()) return;

        const std::vector<Entry>& leaving = forward ? removed : added;
        const std::vector<Entry>& coming = forward ? added : removed;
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

/// An edit as a value: just what differs between two states of a level, its rules and its scenario. It runs both ways.
struct Change {
    template <class T> struct Sides {
        T before;
        T after;

        const T& towards(Direction direction) const { return direction == Direction::redo ? after : before; }
    };

    Change(const Pack& from, const Pack& to, const Scenario& scenario_from, const Scenario& scenario_to);

    bool affects_pack() const;
    bool may_add_items() const;
    bool empty() const { return !scenario && !affects_pack(); }
    void apply(Pack& pack, Scenario& its_scenario, Direction direction) const;

    /// Keeps the history true when saving gives the rule set another name.
    void rename_rules(const std::string& from, const std::string& to);

    PerKind<ListChange> objects;
    std::optional<Sides<Level>> settings; ///< Levels with no objects.
    std::optional<Sides<Rules>> rules;
    std::optional<Sides<Scenario>> scenario;
};

} // namespace wd
