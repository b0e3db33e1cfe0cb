#pragma once

#include "editor/document/change.hpp"

namespace wd {

/// Says what a change did, as in `Turret 2: damage 36 → 40`, `Move 3 rocks` or `Fireball: cooldown 1.5 → 2`. `rules`
/// and `setup` are those after the change.
std::string history_label(const Change& change, const Rules& rules, const Setup& setup);

/// `mana_regen` as `Mana regen`.
std::string title_of_key(std::string_view key);

} // namespace wd
