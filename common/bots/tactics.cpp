#include "common/bots/decision.hpp"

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

float fighting_distance(const Decision& bot) {
    float best = 0;
    for (const SpellIndex index : bot.content.loadout[bot.self.team]) {
        const Spell& spell = bot.rules.spells[index];
        if (spell.damage() == 0) continue;
        const float liked =
            spell.kind == Delivery::ball ? spell.speed * bot.style.flight_time : 500 * bot.style.flight_time;
        if (liked > best) best = std::max(best, std::min(liked, 0.8F * reach_of(spell)));
    }
    return best;
}

Plan engage(Decision& bot, const Unit& target, float distance) {
    BotMemory& memory = bot.memory;
    if (bot.now() >= memory.strafe_until) {
        memory.strafe = bot.random.sign();
        memory.strafe_until = bot.now() + 30 + bot.random.below(70);
    }
    const Vec2 offset = bot.self.at - target.at;
    const float away = length(offset);
    const Vec2 outward = unit(offset, {0, 1});

    // It must go on seeing the target, with the view that it can pay for.
    const ViewRules& view = bot.rules.view;
    const bool can_pay = bot.mana_share() > 1 - bot.style.zoom_budget;
    const Vec2 sight = view.half_at(can_pay ? view.zoom_min : std::max(view.free_zoom, view.zoom_min)) * 0.9F;
    distance = std::min(distance, 1 / std::max(std::abs(outward.x) / sight.x, std::abs(outward.y) / sight.y));

    if (bot.ground.rock_between(bot.self.at, target.at) || away > distance + 2 * bot.rules.wizard.speed)
        return {.goal = make_safe(bot, target.at), .target = &target, .travelling = true};

    const float pace = 0.5F * bot.rules.wizard.speed;
    const bool dodging = target.id.kind == UnitKind::wizard;
    // One who walks straight at a wizard is an easy mark, so it closes in at a slant.
    const Vec2 radial = outward * bounded(distance - away, dodging ? -0.45F * pace : -pace, pace);
    const Vec2 goal = bot.self.at + radial + perpendicular(outward) * (dodging ? memory.strafe * pace * 0.8F : 0);
    return {.goal = make_safe(bot, goal), .target = &target};
}

bool should_flee(Decision& bot) {
    BotMemory& memory = bot.memory;
    constexpr Tick flight = 3 * ticks_per_second;
    constexpr Tick stand = 6 * ticks_per_second;
    if (bot.enemy != nullptr && bot.now() > memory.flee_until + stand && bot.health_share() < bot.style.flee_below &&
        bot.enemy->health > 1.5F * bot.self.health)
        memory.flee_until = bot.now() + flight;
    return bot.now() <= memory.flee_until;
}

Vec2 make_safe(const Decision& bot, Vec2 goal) {
    const float margin = 16 + 0.15F * bot.rules.wizard.speed;
    const Threat* left = nullptr;
    for (const Threat& turret : bot.turrets) {
        if (!within(goal, turret.at, turret.range + margin)) continue;
        goal = turret.at + unit(goal + bot.self.at - 2.F * turret.at, {0, 1}) * (turret.range + margin);
        left = &turret;
    }
    // Out of one range may be into another.
    for (const Threat& turret : bot.turrets)
        if (left != nullptr && within(goal, turret.at, turret.range) && &turret != left)
            goal = corner_between(*left, turret, margin, bot.self.at).value_or(goal);
    if (bot.storm) goal = bot.centre() + limited(goal - bot.centre(), 0.9F * *bot.storm);
    return goal;
}

void keep_from_dithering(Decision& bot, Plan& plan) {
    constexpr Tick patience = ticks_per_second * 3 / 2;
    constexpr Tick resolve = 5 * ticks_per_second;
    BotMemory& memory = bot.memory;
    const float near = 20 * bot.step();
    const bool arrived = within(bot.self.at, memory.route.end(), near / 2);
    if (!plan.travelling || !within(bot.self.at, memory.stall_point, 3 * near) || arrived) {
        memory.stall_point = bot.self.at;
        memory.stalled_since = bot.now();
    }
    if (!plan.travelling) return;
    if (bot.now() <= memory.resolved_until && !arrived) {
        plan.goal = memory.resolved_goal;
    } else if (bot.now() - memory.stalled_since > patience) {
        memory.resolved_goal = plan.goal;
        memory.resolved_until = bot.now() + resolve;
    } else {
        memory.resolved_until = -1;
    }
}

} // namespace wd
