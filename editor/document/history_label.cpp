#include "editor/document/history_label.hpp"

#include "common/content/paths.hpp"
#include "common/core/error.hpp"
#include "editor/document/rule_edits.hpp"

#include <fmt/core.h>

#include <set>

namespace wd {
namespace {

/// Of the phrases of a label, and of the fields in a phrase.
constexpr std::size_t most_listed = 3;

std::string short_list(Names items, std::string_view separator) {
    const std::size_t more = items.size() - std::min(items.size(), most_listed);
    items.resize(items.size() - more);
    return joined(items, separator) + (more > 0 ? fmt::format("{}and {} more", separator, more) : "");
}

std::string value_text(std::string_view value) { return value.empty() ? "none" : printable(value, 24); }

struct Noun {
    std::string_view singular;
    std::string_view plural;
};

/// The items that a phrase is about. Up to two are named, since symmetry edits objects in pairs; more are counted.
class Subject {
public:
    /// `label(n)` names the nth of these.
    template <class Label> void add(Noun noun, std::size_t count, const Label& label) {
        if (count == 0) return;
        for (std::size_t index = 0; index < count && labels_.size() < 2; ++index) labels_.push_back(label(index));
        counts_.push_back(fmt::format("{} {}", count, lower_case(count == 1 ? noun.singular : noun.plural)));
        size_ += count;
    }

    std::size_t size() const { return size_; }

    std::string text() const {
        if (size_ <= 2) return joined(labels_, " and ");
        return counts_.size() <= 2 ? joined(counts_, " and ") : fmt::format("{} objects", size_);
    }

private:
    Names labels_;
    Names counts_;
    std::size_t size_ = 0;
};

/// One field of one or more records. A side has no text where the records disagree, or the value is a list.
struct FieldChange {
    std::string_view key;
    std::optional<std::string> before;
    std::optional<std::string> after;

    bool is_position() const { return key == "x" || key == "y" || key == "points"; }

    std::string text() const {
        std::string name = lower_case(title_of_key(key));
        if (!after) return name;
        if (before == after) return fmt::format("{} stays {}", name, value_text(*after));
        return fmt::format("{} {}→ {}", name, before ? value_text(*before) + ' ' : "", value_text(*after));
    }
};

using FieldChanges = std::vector<FieldChange>;

std::string fields_phrase(const std::string& subject, const FieldChanges& fields) {
    Names texts;
    for (const FieldChange& field : fields)
        if (!field.is_position()) texts.push_back(field.text());
    if (texts.size() < fields.size()) texts.emplace_back("position");
    return fmt::format("{}: {}", subject, short_list(std::move(texts), ", "));
}

template <Plain T> std::string field_text(const FieldInfo& info, T value) { return refer_to(info, value).text(); }

/// Leaves out the records and lists inside it, which get phrases of their own.
template <Record T> FieldChanges plain_changes(const T& before, const T& after) {
    FieldChanges fields;
    T::each_field(
        [&]<class Value>(const FieldInfo& info, const Value& old, const Value& now) {
            if constexpr (Plain<Value>)
                if (old != now) fields.push_back({info.key, field_text(info, old), field_text(info, now)});
        },
        before, after);
    return fields;
}

/// `inherited(record, key)` gives the value of an optional field that is not set. `visit(before, after)` is called for
/// each record, since a second pass over a large selection would take as long again.
template <Record T, class Inherited, class Visit>
FieldChanges common_changes(const std::vector<typename ListChange<T>::Changed>& changed, const Inherited& inherited,
                            const Visit& visit) {
    FieldChanges fields;
    if (changed.empty()) return fields;
    const T& first_before = changed.front().before.value;
    const T& first_after = changed.front().after.value;

    struct Agreement {
        bool changed = false;
        bool mixed_before = false;
        bool mixed_after = false;
    };
    std::vector<Agreement> agreements(keys_of(first_before).size());
    for (const auto& [before, after] : changed) {
        visit(before.value, after.value);
        auto found = agreements.begin();
        T::each_field(
            [&](const FieldInfo&, const auto& old, const auto& now, const auto& first_old, const auto& first_now) {
                if (!found->changed && old != now) found->changed = true;
                if (!found->mixed_before && old != first_old) found->mixed_before = true;
                if (!found->mixed_after && now != first_now) found->mixed_after = true;
                ++found;
            },
            before.value, after.value, first_before, first_after);
    }

    auto found = agreements.begin();
    T::each_field(
        [&]<class Value>(const FieldInfo& info, [[maybe_unused]] const Value& old, [[maybe_unused]] const Value& now) {
            const Agreement own = *found++;
            if (!own.changed) return;
            fields.push_back({info.key});
            if constexpr (Plain<Value>) {
                const auto text = [&](const T& record, const Value& value) {
                    const std::string given = field_text(info, value);
                    return given.empty() ? inherited(record, info.key) : given;
                };
                if (!own.mixed_before) fields.back().before = text(first_before, old);
                if (!own.mixed_after) fields.back().after = text(first_after, now);
            }
        },
        first_before, first_after);
    return fields;
}

template <HasPoints T> bool is_translated(const T& before, const T& after) {
    const Vec2 offset = Kind<T>::anchor(after) - Kind<T>::anchor(before);
    return std::ranges::equal(before.points, after.points,
                              [&](Vec2 old, Vec2 now) { return within(old + offset, now, 0.05F); });
}

/// Sums up the changes to some lists, whose items may be of different kinds.
class ListSummary {
public:
    /// `label(entry)` names an item.
    template <class T, class Label, class Inherited>
    void add(const ListChange<T>& change, Noun noun, const Label& label, const Inherited& inherited) {
        count_added_and_removed(change, noun, label);
        if (change.changed.empty()) return;
        changed_.add(noun, change.changed.size(),
                     [&](std::size_t index) { return label(change.changed[index].before); });
        const auto note_place = [&](const T& before, const T& after) {
            if constexpr (HasPoints<T>) reshaped_ += is_translated(before, after) ? 0 : 1;
            note_move(place_of(before), place_of(after));
        };
        for (FieldChange& field : common_changes<T>(change.changed, inherited, note_place)) merge(std::move(field));
    }

    template <class T, class Label>
    void count_added_and_removed(const ListChange<T>& change, Noun noun, const Label& label) {
        // What both left and came is only at another place in the list.
        std::set<typename IdentityIndex<T>::Identity> reordered;
        if (!change.added.empty() && !change.removed.empty()) {
            decltype(reordered) left;
            for (const auto& entry : change.removed) left.insert(identity_of(entry.value));
            for (const auto& entry : change.added)
                if (left.contains(identity_of(entry.value))) reordered.insert(identity_of(entry.value));
        }
        if (!reordered.empty()) reordered_.push_back("Reorder the " + lower_case(noun.plural));
        for (const auto& [subject, entries] : {std::pair{&added_, &change.added}, {&removed_, &change.removed}}) {
            auto next = entries->begin();
            subject->add(noun, entries->size() - reordered.size(), [&](std::size_t) {
                while (reordered.contains(identity_of(next->value))) ++next;
                return label(*next++);
            });
        }
    }

    void list_added_and_removed(Names& phrases) const {
        if (added_.size() > 0) phrases.push_back("Add " + added_.text());
        if (removed_.size() > 0) phrases.push_back("Delete " + removed_.text());
        phrases.insert(phrases.end(), reordered_.begin(), reordered_.end());
    }

    void list_changes(Names& phrases) const {
        if (changed_.size() == 0) return;
        if (!std::ranges::all_of(fields_, &FieldChange::is_position))
            phrases.push_back(fields_phrase(changed_.text(), fields_));
        else if (reshaped_ == changed_.size())
            phrases.push_back("Reshape " + changed_.text());
        else
            phrases.push_back("Move " + changed_.text() + move_text());
    }

private:
    template <class T> static Vec2 place_of(const T& item) {
        if constexpr (HasPoints<T>)
            return Kind<T>::anchor(item);
        else
            return position_of(item);
    }

    [[gnu::always_inline]] void note_move(Vec2 from, Vec2 to) {
        if (moves_.size() < 2) [[unlikely]] {
            if (moves_.empty()) offset_ = to - from;
            moves_.push_back({{from.x, from.y}, {to.x, to.y}});
        }
        move_together_ &= within(to - from, offset_, 0.05F);
    }

    /// From where to where for those that are named, and otherwise how far.
    std::string move_text() const {
        const auto point = [](Vec2 at) { return fmt::format("({:.6g}, {:.6g})", at.x, at.y); };
        if (changed_.size() > 2) return move_together_ ? " by " + point(offset_) : "";
        Names texts;
        for (const auto& [from, to] : moves_) texts.push_back(point(from) + " → " + point(to));
        return ": " + joined(texts, " and ");
    }

    void merge(FieldChange field) {
        const auto same = std::ranges::find(fields_, field.key, &FieldChange::key);
        if (same == fields_.end()) {
            fields_.push_back(std::move(field));
            return;
        }
        if (same->before != field.before) same->before.reset();
        if (same->after != field.after) same->after.reset();
    }

    Subject added_;
    Subject removed_;
    Names reordered_;
    Subject changed_;
    FieldChanges fields_;
    std::size_t reshaped_ = 0;                 ///< How many of those changed are paths that have a new shape.
    std::vector<std::pair<Vec2, Vec2>> moves_; ///< From where to where, for the first two.
    Vec2 offset_{};                            ///< Of the first.
    bool move_together_ = true;
};

void list_rule_changes(const Rules& before, const Rules& after, Names& phrases) {
    // Rows come first, since the loadout follows them.
    Names of_rows;
    Names of_blocks;
    const auto add_fields = [](Names& list, const std::string& subject, const FieldChanges& fields) {
        if (!fields.empty()) list.push_back(fields_phrase(subject, fields));
    };
    add_fields(of_blocks, "Rules", plain_changes(before, after));
    Rules::each_field(
        [&]<class T>(const FieldInfo& info, const T& old, const T& now) {
            if constexpr (Record<T>) {
                add_fields(of_blocks, title_of_key(info.key), plain_changes(old, now));
            } else if constexpr (RecordList<T>) {
                const auto change = ListChange<typename T::value_type>::between(old, now);
                const auto label = [](const auto& entry) { return printable(title_of(entry.value)); };
                ListSummary rows;
                rows.count_added_and_removed(change, {info.key, info.key}, label);
                rows.list_added_and_removed(of_rows);
                for (const auto& row : change.changed)
                    add_fields(of_rows, label(row.before), plain_changes(row.before.value, row.after.value));
            }
        },
        before, after);
    for (const Names* const list : {&of_rows, &of_blocks})
        for (const std::string& phrase : *list) phrases.push_back(phrase + " (rule set)");
}

/// What a path of the rules is about: `Fireball`, `Wizard` or `Wizard (team 1)`.
std::string subject_of_path(const ScopedPath& path, Rules& rules) {
    const std::vector<std::string_view> parts = split(path.rest, '.');
    std::string subject = parts.size() > 1 ? title_of_key(lower_case(parts.front())) : "Rules";
    with_table(rules, parts.front(), [&](const auto& rows) {
        if (const auto row = find_row(rows, parts[1])) subject = printable(title_of(rows[*row]));
    });
    return path.team == Team::neutral ? subject : fmt::format("{} (team {})", subject, number_of(path.team));
}

/// For the level's `set`, with the values in effect before and after. `minor` gets the entries that name no rule on
/// one side, which mostly just follow a row or an object.
void list_override_changes(Pack before, Pack after, Names& phrases, Names& minor) {
    Names paths;
    for (const Override& entry : after.level.set)
        if (std::ranges::count(before.level.set, entry) == 0) paths.push_back(entry.path);
    for (const Override& entry : before.level.set)
        if (find_override(after.level, entry.path) == nullptr) paths.push_back(entry.path);
    if (paths.empty()) return;

    Setup old = resolve(before);
    Setup now = resolve(after);
    std::vector<std::pair<std::string, FieldChanges>> subjects;
    for (const std::string& path : paths) {
        const ScopedPath scoped(path);
        try {
            if (scoped.of_level) fail("not a rule");
            // An edit of the rule set drops the level's own value, and has its own phrase.
            if (find_field(before.rules, scoped.rest).text() != find_field(after.rules, scoped.rest).text() &&
                find_override(after.level, path) == nullptr)
                continue;
            const FieldRef field = find_field(now.rules[scoped.team], scoped.rest);
            const std::string subject = subject_of_path(scoped, after.rules);
            if (subjects.empty() || subjects.back().first != subject) subjects.push_back({subject, {}});
            subjects.back().second.push_back(
                {field.info->key, find_field(old.rules[scoped.team], scoped.rest).text(), field.text()});
        } catch (const Error&) {
            const auto value = [&](const Level& level) {
                const Override* const entry = find_override(level, path);
                return value_text(entry != nullptr ? entry->value : "");
            };
            minor.push_back(fmt::format("{}: {} → {}", printable(path), value(before.level), value(after.level)));
        }
    }
    for (const auto& [subject, fields] : subjects) phrases.push_back(fields_phrase(subject, fields));
}

void list_scenario_changes(const Scenario& before, const Scenario& after, Names& phrases) {
    const auto label = [](const auto& entry) { return printable(entry.value.id); };
    const auto nothing = [](const auto&, std::string_view) { return std::string(); };
    ListSummary actors;
    actors.add(ListChange<ScriptedWizard>::between(before.wizards, after.wizards), {"wizard", "wizards"}, label,
               nothing);
    actors.add(ListChange<Dummy>::between(before.dummies, after.dummies), {"dummy", "dummies"}, label, nothing);
    actors.list_added_and_removed(phrases);
    actors.list_changes(phrases);
    if (const FieldChanges fields = plain_changes(before, after); !fields.empty())
        phrases.push_back(fields_phrase("Scenario", fields));
}

} // namespace

std::string title_of_key(std::string_view key) {
    std::string title(key);
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

std::string history_label(const Change& change, const Rules& rules, const Setup& setup) {
    ListSummary objects;
    const auto add_list = [&]<class T>(const ListChange<T>& list) {
        objects.add(
            list, {Kind<T>::info.name, Kind<T>::info.plural},
            [](const auto& entry) { return label_of({kind_of<T>, entry.index}, entry.value.name); },
            [&](const T& object, std::string_view key) { return Kind<T>::inherited(object, key, setup); });
    };
    std::apply([&](const auto&... lists) { (add_list(lists), ...); }, change.objects);

    // Causes come before what follows from them, such as the objects that a new arena size moves.
    Names phrases;
    Names minor;
    objects.list_added_and_removed(phrases);
    if (change.settings) {
        const auto& [before, after] = *change.settings;
        if (const FieldChanges fields = plain_changes(before, after); !fields.empty())
            phrases.push_back(fields_phrase("Level", fields));
        list_override_changes({before, change.rules ? change.rules->before : rules}, {after, rules}, phrases, minor);
    }
    if (change.rules) list_rule_changes(change.rules->before, change.rules->after, phrases);
    objects.list_changes(phrases);
    if (change.scenario) list_scenario_changes(change.scenario->before, change.scenario->after, phrases);

    if (phrases.empty()) phrases = std::move(minor);
    return phrases.empty() ? "Change the list of own values" : short_list(std::move(phrases), "; ");
}

} // namespace wd
