#pragma once

#include "common/content/pack.hpp"
#include "editor/document/list_change.hpp"

#include <tuple>

namespace wd {

/// An edit as a value: just what differs between two states of a level and its rules. It runs both ways.
class Change {
public:
    Change(const Pack& from, const Pack& to);

    bool empty() const;
    void apply(Pack& pack, bool forward) const;

    /// Keeps the history true when saving gives the rule set another name.
    void rename_rules(const std::string& from, const std::string& to);

private:
    template <class T> struct Sides {
        T before;
        T after;
    };

    std::tuple<ListChange<SpawnZone>, ListChange<Tree>, ListChange<Rock>, ListChange<Turret>, ListChange<Lane>,
               ListChange<Core>, ListChange<Camp>, ListChange<Patch>, ListChange<Decoration>>
        lists_;
    std::optional<Sides<Level>> settings_; ///< Levels with no objects.
    std::optional<Sides<Rules>> rules_;
};

/// The level with none of its objects.
Level settings_of(const Level& level);

} // namespace wd
