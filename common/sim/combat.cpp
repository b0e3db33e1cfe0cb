#include "common/sim/sim.hpp"

namespace wd {
namespace {

void on_hit_by_wizard(Sim sim, Unit& victim, UnitId attacker) {
    if (victim.id.kind == UnitKind::wizard) call_for_help(sim, sim.world.wizards[attacker.index], victim.team);
    if (victim.id.kind != UnitKind::minion) return;
    Minion& minion = sim.world.minions[victim.id.index];
    if (minion.kind == MinionKind::monster) provoke(sim, minion, attacker);
    // All who hit it in its last tick count, whichever ball is stored first.
    if (minion.hit_at != sim.now()) minion.killers = 0;
    minion.hit_at = sim.now();
    minion.killers |= static_cast<std::uint8_t>(1U << attacker.index);
}

void reward_killers(Sim sim, const Minion& minion) {
    const float reward = creature_of(minion, sim.content).reward;
    if (reward == 0 || minion.hit_at != sim.now()) return;
    const float share = reward / static_cast<float>(std::popcount(minion.killers));
    for (Wizard& wizard : sim.world.wizards) {
        if (((minion.killers >> wizard.id.index) & 1) == 0 || !wizard.alive) continue;
        wizard.mana = std::min<double>(wizard.mana + share, sim.rules(wizard).wizard.mana);
        sim.emit({.kind = EventKind::reward,
                  .at = wizard.at,
                  .unit = wizard.id,
                  .source = minion.id,
                  .team = wizard.team,
                  .amount = share});
    }
}

bool mark_dead(Sim sim, Unit& unit) {
    if (!unit.alive || unit.health > 0) return false;
    unit.alive = false;
    cancel_shots_at(sim.world, unit.id);
    sim.emit(
        {.kind = EventKind::death, .at = unit.at, .unit = unit.id, .team = unit.team, .damage_type = unit.last_damage});
    return true;
}

} // namespace

bool is_invulnerable(Sim sim, const Unit& unit) {
    if (unit.id.kind != UnitKind::building || !sim.content.buildings[unit.id.index].is_core) return false;
    return std::ranges::any_of(sim.turrets(),
                               [&](const Building& turret) { return turret.alive && turret.team == unit.team; });
}

void deal_damage(Sim sim, Unit& victim, const Damage& damage) {
    WD_ASSERT(damage.amount >= 0);
    const float amount = is_invulnerable(sim, victim) ? 0 : damage.amount;
    const float taken = std::min(amount, victim.health);
    sim.emit({EventKind::hit, victim.at, victim.id, damage.source, damage.team, damage.spell, damage.type, taken,
              damage.creature});
    if (amount == 0) return;
    victim.health -= taken;
    victim.last_damage = damage.type;
    sim.world.casualties |= victim.health == 0;
    if (damage.source.kind == UnitKind::wizard) on_hit_by_wizard(sim, victim, damage.source);
}

void process_deaths(Sim sim) {
    sim.world.casualties = false;
    for (Minion& minion : sim.world.minions) {
        if (!mark_dead(sim, minion)) continue;
        minion.velocity = {};
        minion.near_obstacle = false;
        minion.decides_at = never;
        if (minion.kind == MinionKind::dummy) continue;
        reward_killers(sim, minion);
        if (minion.kind == MinionKind::monster)
            minion.decides_at = sim.now() + to_ticks(creature_of(minion, sim.content).respawn_delay);
    }
    for (Building& building : sim.world.buildings) {
        if (!mark_dead(sim, building)) continue;
        building.target = {};
        building.aggro = Aggro::none;
        sim.world.fallen.insert(building.id.index);
    }
}

} // namespace wd
