#pragma once

#include "common/sim/input.hpp"
#include "common/sim/units.hpp"

namespace wd {

// When a wizard has this many, a new one takes the place of its oldest.
inline constexpr std::size_t max_balls_per_wizard = 256;
inline constexpr std::size_t max_areas_per_wizard = 32;

// When there are this many, no more appear.
inline constexpr std::size_t max_shots = 4096;
inline constexpr std::size_t max_grown_trees_per_team = 64;

/// What a ball and an area have in common.
struct SpellInstance {
    Vec2 at{};
    Vec2 direction{1, 0};
    float radius = 0;
    float damage = 0;
    Tick cast_at = 0;
    std::uint16_t serial = 0; ///< Tells it from its owner's others between two views.
    std::uint8_t owner = 0;   ///< A wizard's index.
    Team team = Team::neutral;
    Team rules_team = Team::neutral; ///< Whose rules it follows. A ward changes its team, but not this.
    SpellIndex spell = 0;

    bool operator==(const SpellInstance&) const = default;
};

inline constexpr float endless = 1e9F;

struct Ball : SpellInstance {
    float travel_left = endless;
    Vec2 stop{}; ///< Where that ends if it flies straight.

    bool operator==(const Ball&) const = default;
};

struct Area : SpellInstance {
    Tick strikes_at = 0;
    Tick ends_at = 0;

    bool operator==(const Area&) const = default;
};

/// A turret's or a ranged minion's shot, which follows its target.
struct Shot {
    Vec2 at{};
    Vec2 velocity{};
    float step = 0;
    float damage = 0;
    UnitId target;
    UnitId source;
    Team team = Team::neutral;
    std::uint8_t creature = 0; ///< As in an Event. The shooter may be gone when it lands.

    bool operator==(const Shot&) const = default;
};

} // namespace wd
