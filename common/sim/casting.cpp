#include "common/sim/sim.hpp"

namespace wd {
namespace {

/// Draws the aim back along its line until it is in the wizard's own view.
Vec2 hold_in_view(Vec2 offset, Vec2 half_view) {
    const float excess = std::max(std::abs(offset.x) / half_view.x, std::abs(offset.y) / half_view.y);
    return excess > 1 ? offset / excess : offset;
}

template <class T> void add_capped(std::vector<T>& instances, const T& added, std::size_t cap) {
    if (instances.size() >= cap &&
        static_cast<std::size_t>(std::ranges::count(instances, added.owner, &T::owner)) >= cap)
        instances.erase(std::ranges::find(instances, added.owner, &T::owner));
    instances.push_back(added);
}

void throw_ball(Sim sim, const SpellInstance& instance, const Spell& spell, Vec2 aim) {
    Ball ball{instance};
    if (spell.stops_at_aim) {
        ball.travel_left = distance(instance.at, aim);
        ball.stop = aim;
    }
    if (spell.range > 0 && spell.range < ball.travel_left) {
        ball.travel_left = spell.range;
        ball.stop = instance.at + instance.direction * spell.range;
    }
    add_capped(sim.world.balls, ball, max_balls_per_wizard);
}

void mark_area(Sim sim, const SpellInstance& instance, const Spell& spell, Vec2 centre) {
    Area area{instance};
    area.at = centre;
    area.strikes_at = sim.now() + to_ticks(spell.delay);
    area.ends_at = area.strikes_at + (traits_of(area, sim.content).has(Trigger::linger) ? to_ticks(spell.duration) : 0);
    add_capped(sim.world.areas, area, max_areas_per_wizard);
}

} // namespace

void cast(Sim sim, Wizard& wizard, SpellIndex index, Vec2 aim) {
    const Rules& rules = sim.rules(wizard);
    if (index >= rules.spells.size()) return;
    const Spell& spell = rules.spells[index];
    if (!can_cast(wizard, index, spell, sim.now())) return;
    if (sim.world.match.phase != Phase::scripted) {
        const auto& loadout = sim.content.loadout[wizard.team];
        if (std::ranges::find(loadout, index) == loadout.end()) return;
        aim = wizard.at + hold_in_view(aim - wizard.at, rules.view.half_at(wizard.zoom));
    }

    wizard.mana = std::max(0., wizard.mana - spell.mana_cost);
    wizard.ready_at[index] = sim.now() + to_ticks(spell.cooldown);
    SpellInstance instance{.radius = spell.radius,
                           .cast_at = sim.now(),
                           .serial = sim.world.casts++,
                           .owner = static_cast<std::uint8_t>(wizard.id.index),
                           .team = wizard.team,
                           .rules_team = wizard.team,
                           .spell = index};
    // These may move the caster, and the rest starts from where it then stands.
    apply_effects(sim, Trigger::cast, {instance, &wizard, aim - wizard.at});
    sim.emit({.kind = EventKind::cast, .at = wizard.at, .unit = wizard.id, .team = wizard.team, .spell = index});
    instance.at = wizard.at;
    instance.direction = unit(aim - wizard.at, unit(wizard.facing, {1, 0}));

    if (spell.kind == Delivery::ball)
        throw_ball(sim, instance, spell, aim);
    else if (spell.kind == Delivery::area)
        mark_area(sim, instance, spell, spell.range > 0 ? wizard.at + limited(aim - wizard.at, spell.range) : aim);
    else if (spell.radius > 0)
        mark_area(sim, instance, spell, wizard.at);
}

} // namespace wd
