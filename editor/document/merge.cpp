#include "editor/document/merge.hpp"

#include "common/content/field_ref.hpp"
#include "editor/document/change.hpp"

#include <fmt/core.h>

#include <map>

namespace wd {
namespace {

template <Plain T> std::string value_for_dialog(const FieldInfo& info, T value) {
    const std::string text = refer_to(info, value).text();
    return std::is_same_v<T, std::string> || text.empty() ? quote(text) : printable(text);
}

template <Row T> const T* row_in(const std::vector<T>* table, const std::string& id) {
    const auto index = table != nullptr ? find_row(*table, id) : std::nullopt;
    return index ? &(*table)[*index] : nullptr;
}

class Merger {
public:
    explicit Merger(Keep keep) : keep_(keep) {}

    template <Record T> void merge(const T* base, T& mine, const T& theirs, const std::string& prefix) {
        T::each_field(
            [&]<class Value>(const FieldInfo& info, const Value& old, Value& own, const Value& other) {
                const std::string path = prefix + std::string(info.key);
                if (own == other || (base != nullptr && other == old)) return;
                bool takes_theirs = base != nullptr && own == old;
                if constexpr (Plain<Value>)
                    takes_theirs =
                        takes_theirs || clash(path, value_for_dialog(info, own), value_for_dialog(info, other));
                else if (!takes_theirs)
                    merge(base != nullptr ? &old : nullptr, own, other, path + '.');
                if (takes_theirs) own = other;
            },
            base != nullptr ? *base : theirs, mine, theirs);
    }

    template <Row T>
    void merge(const std::vector<T>* base, std::vector<T>& mine, const std::vector<T>& theirs,
               const std::string& prefix) {
        // The order decides the spells' keys, so it comes from the side that has changed it.
        const bool in_my_order = base == nullptr ? keep_ == Keep::mine : ids_of(theirs) == ids_of(*base);
        Names ids = ids_of(in_my_order ? mine : theirs);
        for (const T& row : in_my_order ? theirs : mine)
            if (!find_row(in_my_order ? mine : theirs, row.id)) ids.push_back(row.id);

        std::vector<T> rows;
        for (const std::string& id : ids) {
            const T* const old = row_in(base, id);
            const T* const own = row_in(&mine, id);
            const T* const other = row_in(&theirs, id);
            const T* const only = own != nullptr ? own : other;
            if (own != nullptr && other != nullptr) {
                merge(old, rows.emplace_back(*own), *other, prefix + printable(id) + '.');
            } else if (base != nullptr && old == nullptr) {
                rows.push_back(*only);
            } else if (old == nullptr || *only != *old) {
                const auto fate = [&](const T* row) {
                    return row == nullptr ? "no such row" : (old != nullptr ? "changed" : "a row");
                };
                if (const T* const kept = clash(prefix + printable(id), fate(own), fate(other)) ? other : own)
                    rows.push_back(*kept);
            }
        }
        if (std::ssize(rows) <= max_table_rows)
            mine = std::move(rows);
        else if (clash(prefix.substr(0, prefix.size() - 1), "new rows", "more new rows than fit beside them"))
            mine = theirs;
    }

    Names clashes;

private:
    /// Returns whether theirs wins.
    bool clash(const std::string& path, std::string_view own, std::string_view other) {
        clashes.push_back(fmt::format("{}: {} here, {} on disk", path, own, other));
        return keep_ == Keep::theirs;
    }

    Keep keep_;
};

template <Record T> void list_changes(const T& from, const T& to, const std::string& prefix, Names& lines);

template <Record T>
void list_changes(const std::vector<T>& from, const std::vector<T>& to, const std::string& list, Names& lines) {
    constexpr std::size_t most_named = 6;
    const auto change = ListChange<T>::between(from, to);
    Names parts;
    if (!change.added.empty()) parts.push_back(fmt::format("{} added", change.added.size()));
    if (!change.removed.empty()) parts.push_back(fmt::format("{} removed", change.removed.size()));
    if (change.changed.size() > most_named)
        parts.push_back(fmt::format("{} changed", change.changed.size()));
    else
        for (const auto& [before, after] : change.changed)
            list_changes(before.value, after.value, fmt::format("{}[{}].", list, after.index), lines);
    if (!parts.empty()) lines.push_back(fmt::format("{}: {}", list, joined(parts, ", ")));
}

void list_changes(const Overrides& from, const Overrides& to, const std::string& list, Names& lines) {
    std::map<std::string, std::array<std::optional<std::string>, 2>> values;
    for (const Override& change : from) values[change.path][0] = printable(change.value);
    for (const Override& change : to) values[change.path][1] = printable(change.value);
    for (const auto& [path, sides] : values)
        if (sides[0] != sides[1])
            lines.push_back(fmt::format("{}.{}: from {} to {}", list, printable(path), sides[0].value_or("none"),
                                        sides[1].value_or("none")));
}

template <Record T> void list_changes(const T& from, const T& to, const std::string& prefix, Names& lines) {
    T::each_field(
        [&]<class Value>(const FieldInfo& info, const Value& before, const Value& after) {
            if (before == after) return;
            const std::string path = prefix + std::string(info.key);
            if constexpr (Plain<Value>)
                lines.push_back(fmt::format("{}: from {} to {}", path, value_for_dialog(info, before),
                                            value_for_dialog(info, after)));
            else if constexpr (std::is_same_v<Value, std::vector<Vec2>>)
                lines.push_back(path + ": changed");
            else
                list_changes(before, after, path, lines);
        },
        from, to);
}

} // namespace

MergedRules merge_rules(const Rules* base, const Rules& mine, const Rules& theirs, Keep keep) {
    Merger merger(keep);
    Rules merged = mine;
    merger.merge(base, merged, theirs, "");
    return {std::move(merged), std::move(merger.clashes)};
}

Names describe_changes(const Level& from, const Level& to) {
    Names lines;
    Pack old{from, {}};
    Pack now{to, {}};
    InstanceIds ids;
    clear_ids(old);
    ids.assign(old);
    inherit_ids(old, now);
    ids.assign(now);
    list_changes(old.level, now.level, "", lines);
    return lines;
}

} // namespace wd
