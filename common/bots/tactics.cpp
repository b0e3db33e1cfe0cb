#include "common/bots/mind.hpp"

namespace wd {
namespace {

/// Where the edges of two ranges cross, on the side of `from`; nothing if one holds the other.
std::optional<Vec2> corner_between(const Threat& a, const Threat& b, float margin, Vec2 from) {
    const float apart = distance(a.at, b.at);
    if (apart <= std::abs(a.range - b.range)) return std::nullopt;
    const Vec2 axis = (b.at - a.at) / apart;
    const float along = (square(apart) + square(a.range + margin) - square(b.range + margin)) / (2 * apart);
    const float aside = std::sqrt(std::max(0.F, square(a.range + margin) - square(along)));
    return a.at + axis * along + perpendicular(axis) * std::copysign(aside, cross(axis, from - a.at));
}

} // namespace

float fighting_distance(const Mind& mind) {
    float best = 0;
    for (const SpellIndex index : mind.content.loadout[mind.self.team]) {
        const Spell& spell = mind.rules.spells[index];
        if (spell.damage() == 0) continue;
        const float liked =
            spell.kind == Delivery::ball ? spell.speed * mind.style.flight_time : 500 * mind.style.flight_time;
        if (liked > best) best = std::max(best, std::min(liked, 0.8F * reach_of(spell)));
    }
    return best;
}

Plan engage(Mind& mind, const Unit& target, float distance) {
    Memory& memory = mind.memory;
    if (mind.now() >= memory.strafe_until) {
        memory.strafe = mind.random.sign();
        memory.strafe_until = mind.now() + 30 + mind.random.below(70);
    }
    const Vec2 offset = mind.self.at - target.at;
    const float away = length(offset);
    const Vec2 outward = unit(offset, {0, 1});

    // It must go on seeing the target, with the view that it can pay for.
    const ViewRules& view = mind.rules.view;
    const bool can_pay = mind.mana_share() > 1 - mind.style.curiosity;
    const Vec2 sight = view.half_at(can_pay ? view.zoom_min : std::max(view.free_zoom, view.zoom_min)) * 0.9F;
    distance = std::min(distance, 1 / std::max(std::abs(outward.x) / sight.x, std::abs(outward.y) / sight.y));

    if (mind.ground.rock_between(mind.self.at, target.at) || away > distance + 2 * mind.rules.wizard.speed)
        return {.goal = make_safe(mind, target.at), .target = &target, .travelling = true};

    const float pace = 0.5F * mind.rules.wizard.speed;
    const bool dodging = target.id.kind == UnitKind::wizard;
    // One who walks straight at a wizard is an easy mark, so it closes in at a slant.
    const Vec2 radial = outward * bounded(distance - away, dodging ? -0.45F * pace : -pace, pace);
    const Vec2 goal = mind.self.at + radial + perpendicular(outward) * (dodging ? memory.strafe * pace * 0.8F : 0);
    return {.goal = make_safe(mind, goal), .target = &target};
}

bool should_flee(Mind& mind) {
    Memory& memory = mind.memory;
    constexpr Tick flight = 3 * ticks_per_second;
    constexpr Tick stand = 6 * ticks_per_second;
    if (mind.foe != nullptr && mind.now() > memory.flee_until + stand && mind.health_share() < mind.style.flee_below &&
        mind.foe->health > 1.5F * mind.self.health)
        memory.flee_until = mind.now() + flight;
    return mind.now() <= memory.flee_until;
}

Vec2 make_safe(const Mind& mind, Vec2 goal) {
    const float margin = 16 + 0.15F * mind.rules.wizard.speed;
    const Threat* left = nullptr;
    for (const Threat& turret : mind.turrets) {
        if (!within(goal, turret.at, turret.range + margin)) continue;
        goal = turret.at + unit(goal + mind.self.at - 2.F * turret.at, {0, 1}) * (turret.range + margin);
        left = &turret;
    }
    // Out of one range may be into another.
    for (const Threat& turret : mind.turrets)
        if (left != nullptr && within(goal, turret.at, turret.range) && &turret != left)
            goal = corner_between(*left, turret, margin, mind.self.at).value_or(goal);
    if (mind.storm) goal = mind.centre() + limited(goal - mind.centre(), 0.9F * *mind.storm);
    return goal;
}

void keep_from_dithering(Mind& mind, Plan& plan) {
    constexpr Tick patience = ticks_per_second * 3 / 2;
    constexpr Tick resolve = 5 * ticks_per_second;
    Memory& memory = mind.memory;
    const float near = 20 * mind.step();
    const bool arrived = within(mind.self.at, memory.route.end(), near / 2);
    if (!plan.travelling || !within(mind.self.at, memory.stall_point, 3 * near) || arrived) {
        memory.stall_point = mind.self.at;
        memory.stalled_since = mind.now();
    }
    if (!plan.travelling) return;
    if (mind.now() <= memory.resolved_until && !arrived) {
        plan.goal = memory.resolved_goal;
    } else if (mind.now() - memory.stalled_since > patience) {
        memory.resolved_goal = plan.goal;
        memory.resolved_until = mind.now() + resolve;
    } else {
        memory.resolved_until = -1;
    }
}

} // namespace wd
