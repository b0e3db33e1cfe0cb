#pragma once

#include "common/content/pack.hpp"

// Comparing the editor's copy of a level or a rule set with the one on disk.
namespace wd {

enum class Keep : std::uint8_t { mine, theirs };

struct MergedRules {
    Rules rules;
    Names clashes; ///< As in `spells.red.radius: 30 here, 44 on disk`.
};

/// Takes each value and row from whichever side has changed it since `base`, and from the side to `keep` where both
/// have. With no base, every difference is a clash.
MergedRules merge_rules(const Rules* base, const Rules& mine, const Rules& theirs, Keep keep);

/// A line for each thing that differs, as in `turrets[1].damage: from 20 to 30` or `trees: 2 added`.
Names describe_changes(const Level& from, const Level& to);

} // namespace wd
