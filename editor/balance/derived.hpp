#pragma once

#include "common/content/rules.hpp"

namespace wd {

/// A figure that follows from a row's values, against a wizard at full health who never dodges.
struct Derived {
    std::string_view title;
    std::string_view help;
    std::optional<float> value; ///< Nothing where it has no meaning, such as the hits to kill of a harmless spell.
};

std::vector<Derived> derive(const Spell& spell, const Rules& rules);
std::vector<Derived> derive(const TurretType& turret, const Rules& rules);
std::vector<Derived> derive(const Creature& creature, const Rules& rules);

} // namespace wd
