#pragma once

#include "editor/document/document.hpp"

namespace wd {

/// Where an edit of a rule goes.
enum class RuleScope : std::uint8_t {
    level,  ///< Into the level's `set`.
    shared, ///< Into the rule set, and so to every level that uses it.
};

/// Takes any path that `--set` does. Throws an Error for a path or a value that is refused.
void set_rule(Draft& draft, std::string_view path, std::string_view value, RuleScope scope);

/// The same with `Scope::level`. A value that the rule set has anyway is not stored.
void set_for_level(Level& level, const Rules& rules, std::string_view path, std::string_view value);

/// Drops the level's own value, and restores the rule set's from `saved` if that is given.
void revert_rule(Draft& draft, std::string_view path, const Rules* saved);

const Override* find_override(const Level& level, std::string_view path);
void drop_override(Level& level, std::string_view path);

// Rows belong to the rule set. `table` is a key of the rules, such as `spells`.

/// Copies the row `id`, or adds one with the defaults if that is empty. Returns the new id.
std::string add_row(Draft& draft, std::string_view table, std::string_view id);

/// The level's objects, its `set` and the loadout follow the new name.
void rename_row(Draft& draft, std::string_view table, const std::string& id, const std::string& new_id);

/// Throws an Error while an object of the level is of that type.
void remove_row(Draft& draft, std::string_view table, const std::string& id);

/// The other levels that use the document's rule set, among the shipped ones, the user's and its neighbours.
std::vector<Path> levels_sharing_rules(const Document& document);

/// Throws an Error that names those of them that would break if the row were renamed or removed.
void require_row_unused_elsewhere(const Document& document, std::string_view table, const std::string& id);

} // namespace wd
