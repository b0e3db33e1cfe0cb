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

void set_rule(Draft& draft, std::string_view path, std::string_view value, Scope scope) {
    const ScopedPath scoped(path);
    if (scoped.of_level) {
        find_field(draft.level, scoped.rest).assign(value);
        drop_override(draft.level, path);
        draft.mirrored = false;
        return;
    }
    Rules changed = draft.rules;
    const FieldRef field = find_field(changed, scoped.rest);
    field.assign(value);
    if (scoped.team == Team::neutral && (scope == Scope::shared || changed == draft.rules)) {
        draft.rules = changed;
        drop_override(draft.level, path);
    } else if (const Override* const existing = find_override(draft.level, path)) {
        draft.level.set[existing - draft.level.set.data()].value = field.text();
    } else {
        draft.level.set.push_back({std::string(path), field.text()});
    }
}

void set_for_level(Draft& draft, std::span<const Override> changes) {
    for (const Override& change : changes) set_rule(draft, change.path, change.value, Scope::level);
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
