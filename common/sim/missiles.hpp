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

inline constexpr auto count_spells = [](const auto& /*record*/, const auto& content) {
    return content.shared().spells.size();
};
inline constexpr bound::Index spell_row{count_spells};
inline constexpr bound::Index wizard_index{
    [](const auto& /*record*/, const auto& /*content*/) -> std::size_t { return max_wizards; }};

#define WD_SPELL_INSTANCE_STATE(FIELD) \
    FIELD(Vec2, at, {}, bound::Place{}, sent::Predicted{}, all) \
    FIELD(Vec2, direction, (Vec2{1, 0}), (bound::Between{-1.01, 1.01}), sent::Predicted{}, all) \
    FIELD(float, radius, 0, bound::offset, sent::Predicted{}, all) \
    FIELD(Tick, cast_at, 0, bound::Moment{}, sent::first(0, 1), all) \
    FIELD(std::uint16_t, serial, 0, bound::Any{}, sent::Key{}, all) \
    FIELD(std::uint8_t, owner, 0, wizard_index, sent::First{}, all) \
    FIELD(Team, team, Team::neutral, bound::Any{}, sent::Once{}, all) \
    FIELD(Team, rules_team, Team::neutral, bound::Any{}, sent::Once{}, all) /* A ward changes only `team`. */ \
    FIELD(SpellIndex, spell, 0, spell_row, sent::First{}, all)

/// One cast of a spell: what a ball and an area have in common.
struct SpellInstance {
    WD_STATE(SpellInstance, void, WD_SPELL_INSTANCE_STATE, WHOLE)
};

inline constexpr float endless = 1e9F;

#define WD_BALL_STATE(FIELD) \
    FIELD(float, travel_left, endless, bound::Any{}, sent::Predicted{}, all) \
    FIELD(Vec2, stop, {}, bound::Any{}, sent::Predicted{}, all) /* Where that ends if it flies straight. */

struct Ball : SpellInstance {
    WD_STATE(Ball, SpellInstance, WD_BALL_STATE, WHOLE)
};

#define WD_AREA_STATE(FIELD) \
    FIELD(Tick, strikes_at, 0, bound::Moment{}, sent::once(0, 6), all) \
    FIELD(Tick, ends_at, 0, bound::Moment{}, sent::once(0, 6), all)

struct Area : SpellInstance {
    WD_STATE(Area, SpellInstance, WD_AREA_STATE, WHOLE)
};

// A client only draws a shot, so it needs no target or damage.
#define WD_SHOT_STATE(FIELD) \
    FIELD(Vec2, at, {}, bound::Place{}, sent::first(2, 8), all) \
    FIELD(Vec2, velocity, {}, bound::offset, sent::first(0.5F, 5), all) \
    FIELD(float, step, 0, bound::Any{}, sent::Never{}, all) /* Units a tick. */ \
    FIELD(float, damage, 0, bound::Any{}, sent::Never{}, all) \
    FIELD(UnitId, target, {}, bound::Any{}, sent::Never{}, all) \
    FIELD(UnitId, source, {}, bound::Any{}, sent::Predicted{}, all) \
    FIELD(Team, team, Team::neutral, bound::Any{}, sent::First{}, all) \
    FIELD(std::uint8_t, creature, 0, bound::Any{}, sent::Never{}, server) /* The shooter may be gone when it lands. */

/// A turret's or a ranged minion's shot, which follows its target.
struct Shot {
    WD_STATE(Shot, void, WD_SHOT_STATE, WHOLE)
};

} // namespace wd
