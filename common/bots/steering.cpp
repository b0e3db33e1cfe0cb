#include "common/bots/steering.hpp"

namespace wd {

Vec2 walk_toward(Vec2 goal, Route& route, const Ground& ground, const Wizard& self, const Rules& rules, Tick now,
                 Tick hold, std::span<const Threat> threats) {
    const float stride = per_tick(rules.wizard.speed) * self.pace(now) * static_cast<float>(hold);
    if (stride <= 0) return {};
    int budget = 1;
    const Trip trip{self.at, self.half, ground.terrain.room_for(self.half).nearest(goal), stride, now, threats};
    return limited((route.steer(ground, trip, budget) - self.at) / stride, 1);
}

float reach_of(const Spell& spell) {
    if (spell.kind == Delivery::self) return spell.radius;
    const float range = spell.range > 0 ? spell.range : endless;
    if (spell.kind == Delivery::area) return range;
    if (spell.speed == 0) return spell.radius;
    return spell.shrink > 0 ? std::min(range, 0.85F * spell.speed * spell.radius / spell.shrink) : range;
}

float flight_ticks(const Spell& spell, float distance) {
    if (spell.kind != Delivery::ball) return spell.delay * ticks_per_second;
    return spell.speed > 0 ? std::max(0.F, distance - spell.radius) * ticks_per_second / spell.speed : 0;
}

Vec2 lead_target(const Spell& spell, Vec2 from, Vec2 target, Vec2 velocity) {
    const Vec2 guess = target + velocity * flight_ticks(spell, distance(from, target));
    return spell.kind == Delivery::ball ? target + velocity * flight_ticks(spell, distance(from, guess)) : guess;
}

bool can_land(const Spell& spell, const Wizard& self, Vec2 aim, const Ground& ground, const Rules& rules) {
    if (!within(self.at, aim, reach_of(spell))) return false;
    if (spell.kind == Delivery::self) return true;
    const bool ends_at_aim = spell.kind == Delivery::area || spell.stops_at_aim;
    if (ends_at_aim && !Rect::around(self.at, rules.view.half_at(self.zoom) + spell.radius / 2).contains(aim))
        return false;
    return spell.kind == Delivery::area || !ground.rock_between(self.at, aim);
}

} // namespace wd
