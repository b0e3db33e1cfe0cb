#include "editor/document/rule_edits.hpp"

#include "common/content/field_ref.hpp"
#include "common/content/json.hpp"
#include "common/content/paths.hpp"
#include "common/core/error.hpp"

#include <set>

namespace wd {
namespace {

template <Row T> T& row_of(std::vector<T>& rows, std::string_view id) {
    const auto index = find_row(rows, id);
    if (!index) fail("unknown id {}", quote(id));
    return rows[*index];
}

/// Calls `visit(type)` for each object of the level whose type is a row of that table.
template <class Visit> void each_user(Level& level, std::string_view table, const Visit& visit) {
    each_list(
        [&]<class T>(ObjectKind, std::string_view, std::vector<T>& list) {
            if constexpr (HasType<T>)
                if (Kind<T>::info.type_table == table)
                    for (T& object : list) visit(object.type);
        },
        level);
}

/// With an empty `new_id` it removes the references instead.
void follow_row(Level& level, Rules& rules, std::string_view table, const std::string& id, const std::string& new_id) {
    const auto follow_names = [&](Names& names) {
        for (std::string& name : names)
            if (table == "spells" && same_word(name, id)) name = new_id;
        std::erase(names, "");
    };
    follow_names(rules.wizard.loadout);
    for (Override& change : level.set) {
        const std::vector<std::string_view> views = split(change.path, '.');
        Names parts(views.begin(), views.end());
        if (same_word(parts.back(), "loadout")) {
            Names names;
            for (const std::string_view name : split(change.value, ',')) names.emplace_back(trimmed(name));
            follow_names(names);
            change.value = joined(names, ", ");
        } else if (parts.size() >= 3 && !same_word(parts[0], "level") && same_word(parts[parts.size() - 3], table) &&
                   same_word(parts[parts.size() - 2], id)) {
            parts[parts.size() - 2] = new_id;
            change.path = new_id.empty() ? "" : joined(parts, ".");
        }
    }
    drop_override(level, "");
}

} // namespace

void drop_override(Level& level, std::string_view path) {
    std::erase_if(level.set, [&](const Override& change) { return same_word(change.path, path); });
}

const Override* find_override(const Level& level, std::string_view path) {
    const auto found =
        std::ranges::find_if(level.set, [&](const Override& change) { return same_word(change.path, path); });
    return found != level.set.end() ? &*found : nullptr;
}

void set_for_level(Level& level, const Rules& rules, std::string_view path, std::string_view value) {
    const ScopedPath scoped(path);
    if (scoped.of_level) {
        if (same_word(scoped.rest, "rules")) fail("a path cannot choose the rule set");
        find_field(level, scoped.rest).assign(value);
        drop_override(level, path);
        return;
    }

    Rules changed = rules;
    const FieldRef field = find_field(changed, scoped.rest);
    field.assign(value);
    const Override* const existing = find_override(level, path);
    const std::ptrdiff_t place = existing != nullptr ? existing - level.set.data() : std::ssize(level.set);
    Override own{existing != nullptr ? existing->path : std::string(path), field.text()};
    drop_override(level, path);
    if (scoped.team != Team::neutral || changed != rules) level.set.insert(level.set.begin() + place, std::move(own));
}

void set_rule(Draft& draft, std::string_view path, std::string_view value, RuleScope scope) {
    const ScopedPath scoped(path);
    if (scoped.of_level) draft.verbatim = true;
    if (scope == RuleScope::shared && !scoped.of_level && scoped.team == Team::neutral)
        find_field(draft.rules, path).assign(value);
    set_for_level(draft.level, draft.rules, path, value);
}

void revert_rule(Draft& draft, std::string_view path, const Rules* saved) {
    if (find_override(draft.level, path) != nullptr) {
        drop_override(draft.level, path);
    } else if (saved != nullptr) {
        Rules original = *saved;
        find_field(draft.rules, path).assign(find_field(original, path).text());
    }
}

std::string add_row(Draft& draft, std::string_view table, std::string_view id) {
    std::string new_id;
    with_table(draft.rules, table, [&]<class T>(std::vector<T>& rows) {
        check_length(rows.size() + 1, range::rows);
        T row = id.empty() ? T{} : row_of(rows, id);
        const std::string stem = id.empty() ? "new" : printable(id, 50).substr(0, printable(id, 50).find('.'));
        for (int number = 2; row.id.empty() || find_row(rows, row.id); ++number)
            row.id = fmt::format("{}{}", stem, number);
        row.name.clear();
        row.instance = InstanceId::none;
        new_id = row.id;
        rows.push_back(std::move(row));
    });
    return new_id;
}

void rename_row(Draft& draft, std::string_view table, const std::string& id, const std::string& new_id) {
    with_table(draft.rules, table, [&](auto& rows) {
        if (!same_word(id, new_id) && find_row(rows, new_id)) fail("there is a row {} already", quote(new_id));
        plain_fields(row_of(rows, id)).front().assign(new_id);
    });
    each_user(draft.level, table, [&](std::string& type) {
        if (same_word(type, id)) type = new_id;
    });
    follow_row(draft.level, draft.rules, table, id, new_id);
    draft.verbatim = true;
}

void remove_row(Draft& draft, std::string_view table, const std::string& id) {
    int users = 0;
    each_user(draft.level, table, [&](const std::string& type) { users += same_word(type, id) ? 1 : 0; });
    if (users > 0) fail("{} of this level's objects are of the type {}; change or delete them first", users, quote(id));
    with_table(draft.rules, table,
               [&](auto& rows) { std::erase_if(rows, [&](const auto& row) { return same_word(row.id, id); }); });
    follow_row(draft.level, draft.rules, table, id, "");
}

std::vector<Path> levels_sharing_rules(const Document& document) {
    const auto rules_of = [](const std::string& name, const Path& level) {
        return std::filesystem::weakly_canonical(find_rules(name, folder_of(level)));
    };
    std::set<Path> found;
    for (const Path& folder : {shipped_levels_folder(), user_levels_folder(), folder_of(document.file())}) {
        for (const Path& file : files_in(folder, level_ending)) {
            try {
                if (rules_of(from_json<Level>(read_file(file), "").rules, file) ==
                    rules_of(document.level().rules, document.file()))
                    found.insert(std::filesystem::weakly_canonical(file));
            } catch (const std::runtime_error&) {
                continue; // A level that does not open uses no rule set.
            }
        }
    }
    if (!document.file().empty()) found.erase(std::filesystem::weakly_canonical(document.file()));
    return {found.begin(), found.end()};
}

void require_row_unused_elsewhere(const Document& document, std::string_view table, const std::string& id) {
    if (document.level().rules == unsaved_rules || has_ending(document.file(), pack_ending)) return;
    Names users;
    for (const Path& file : levels_sharing_rules(document)) {
        Pack other = open_level(file).pack;
        const Overrides before = other.level.set;
        follow_row(other.level, other.rules, table, id, "");
        bool used = other.level.set.size() != before.size() || std::ranges::any_of(before, [&](const Override& change) {
                        const std::vector<std::string_view> names = split(change.value, ',');
                        return table == "spells" && std::ranges::any_of(names, [&](std::string_view name) {
                                   return same_word(trimmed(name), id);
                               });
                    });
        each_user(other.level, table, [&](const std::string& type) { used |= same_word(type, id); });
        if (used) users.push_back(printable(short_name(file)));
    }
    if (!users.empty())
        fail("{} is also used by {}. Give this level a copy of the rule set first.", quote(id), joined(users, ", "));
}

} // namespace wd
