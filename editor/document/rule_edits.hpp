#pragma once

#include "editor/document/document.hpp"

namespace wd {

/// Where an edit of a rule goes.
enum class Scope : std::uint8_t {
    level,  ///< Into the level's `set`.
    shared, ///< Into the rule set, and so to every level that uses it.
};

/// Takes any path that `--set` does. Throws an Error for a path or a value that is refused.
void set_rule(Draft& draft, std::string_view path, std::string_view value, Scope scope);

/// The same with `Scope::level`. A value that the rule set has anyway is not stored.
void set_for_level(Level& level, const Rules& rules, std::string_view path, std::string_view value);

/// Drops the level's own value, and restores the rule set's from `saved` if that is given.
void revert_rule(Draft& draft, std::string_view path, const Rules* saved);

const Override* find_override(const Level& level, std::string_view path);
void drop_override(Level& level, std::string_view path);

} // namespace wd
