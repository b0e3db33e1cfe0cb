#pragma once

#include "common/sim/view.hpp"

// What bots and click-to-move share: walking a path, and aiming at something that moves.
namespace wd {

/// The way to walk for the next `hold` ticks. It is shorter than 1 where a full stride would overshoot.
Vec2 walk_toward(Vec2 goal, Route& route, const Ground& ground, const Wizard& self, const Rules& rules, Tick now,
                 Tick hold, std::span<const Threat> threats = {});

/// How far from its caster a spell still lands with some force.
float reach_of(const Spell& spell);

/// Ticks from the cast until the spell arrives that far away.
float flight_ticks(const Spell& spell, float distance);

/// Where to aim at something that keeps its `velocity`, in units a tick.
Vec2 lead_target(const Spell& spell, Vec2 from, Vec2 target, Vec2 velocity);

/// Whether a spell cast from here can get there: it is in reach, in view if it must be, and behind no rock.
bool can_land(const Spell& spell, const Wizard& self, Vec2 aim, const Ground& ground, const Rules& rules);

} // namespace wd
