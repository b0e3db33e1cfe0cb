#include "editor/document/rule_edits.hpp"

#include "common/content/paths.hpp"

namespace wd {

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

void set_rule(Draft& draft, std::string_view path, std::string_view value, Scope scope) {
    const ScopedPath scoped(path);
    if (scoped.of_level) draft.mirrored = false;
    if (scope == Scope::shared && !scoped.of_level && scoped.team == Team::neutral)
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

} // namespace wd
