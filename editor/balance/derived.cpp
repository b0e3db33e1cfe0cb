#include "editor/balance/derived.hpp"

#include "common/core/tick.hpp"

namespace wd {
namespace {

std::optional<float> ratio(float top, float bottom) {
    return top > 0 && bottom > 0 ? std::optional(top / bottom) : std::nullopt;
}

std::optional<float> hits_to_kill(float health, float damage, float ramp, float ramp_max) {
    if (damage <= 0) return std::nullopt;
    int hits = 0;
    for (; health > 0 && ramp > 0 && ramp * static_cast<float>(hits) < ramp_max && hits < 100'000; ++hits)
        health -= damage * (1 + ramp * static_cast<float>(hits));
    return static_cast<float>(hits) + std::ceil(std::max(0.F, health) / (damage * (1 + (ramp > 0 ? ramp_max : 0))));
}

std::vector<Derived> of_attack(float damage, float interval, std::optional<float> hits) {
    interval = to_seconds(std::max(1, to_ticks(interval)));
    return {{"Damage/s", "Damage a second at its full rate, before any ramp.", ratio(damage, interval)},
            {"Hits to kill", "Hits that kill a wizard at full health.", hits},
            {"Time to kill", "Seconds from the first of those hits to the last.",
             hits ? std::optional((*hits - 1) * interval) : hits}};
}

std::optional<float> reach(const Spell& spell) {
    if (spell.kind == Delivery::self) return std::max(spell.radius, spell.blink);
    const std::optional<float> flight =
        spell.kind == Delivery::ball ? ratio(spell.speed * spell.radius, spell.shrink) : std::nullopt;
    return spell.range > 0 ? std::min(spell.range, flight.value_or(spell.range)) : flight;
}

} // namespace

std::vector<Derived> derive(const Spell& spell, const Rules& rules) {
    std::vector<Derived> figures{
        {"Damage", "Damage of one hit.", ratio(spell.damage(), 1)},
        {"Reach", "How far it gets with nothing in its way.", reach(spell)},
        {"Damage/mana", "Damage for each point of mana.", ratio(spell.damage(), spell.mana_cost)}};
    std::ranges::copy(
        of_attack(spell.damage(), spell.cooldown, hits_to_kill(rules.wizard.health, spell.damage(), 0, 0)),
        std::back_inserter(figures));
    return figures;
}

std::vector<Derived> derive(const TurretType& turret, const Rules& rules) {
    return of_attack(turret.damage, turret.interval,
                     hits_to_kill(rules.wizard.health, turret.damage, turret.ramp, turret.ramp_max));
}

std::vector<Derived> derive(const Creature& creature, const Rules& rules) {
    return of_attack(creature.damage, creature.interval, hits_to_kill(rules.wizard.health, creature.damage, 0, 0));
}

} // namespace wd
