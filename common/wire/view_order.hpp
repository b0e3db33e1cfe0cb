#pragma once

#include "common/sim/view.hpp"

#include <algorithm>
#include <span>
#include <tuple>

// The one form of a view that both ends of a link agree on.
namespace wd {

inline int key_of(const Unit& unit) { return unit.id.index * 256 + unit.id.generation; }
inline int key_of(const SpellInstance& casting) { return casting.serial; }
inline auto key_of(const GrownTree& tree) { return std::tuple{tree.grew_at, tree.box.low.x, tree.box.low.y}; }
inline constexpr auto by_key = [](const auto& item) { return key_of(item); };

template <class T> const T* find_like(std::span<const T> sorted, const T& item) {
    const auto found = std::ranges::lower_bound(sorted, key_of(item), {}, by_key);
    return found != sorted.end() && key_of(*found) == key_of(item) ? &*found : nullptr;
}

// These take out the times of what has worn off, which would tell what a unit did out of sight.
void expire(Mover& mover, Tick now);
void expire(WizardBody& body, Tick now);
void expire(Wizard& wizard, Tick now);
void expire(Building& building, Tick now);

/// Expires every unit, and sorts each list by its keys.
void normalise(View& view);

} // namespace wd
