#include "common/sim/arena.hpp"

namespace wd {
namespace {

constexpr Tick knockback_ticks = 12;

void knock_back(Arena arena, Unit& victim, Vec2 offset) {
    const Vec2 push = offset / static_cast<float>(knockback_ticks);
    const Tick until = arena.now() + knockback_ticks;
    if (victim.id.kind == UnitKind::wizard) {
        Wizard& wizard = arena.world.wizards[victim.id.index];
        wizard.push = push;
        wizard.pushed_until = until;
    } else if (victim.id.kind == UnitKind::minion) {
        Minion& minion = arena.world.minions[victim.id.index];
        if (minion.breed == Breed::dummy) return;
        minion.velocity = push;
        minion.hemmed_in = true;
        minion.decides_at = minion.pushed_until = until;
        arena.world.crowd_unsettled_until = until;
    }
}

void note_wizards_blow(Arena arena, Unit& victim, UnitId attacker) {
    if (victim.id.kind == UnitKind::wizard) call_for_help(arena, arena.world.wizards[attacker.index], victim.team);
    if (victim.id.kind != UnitKind::minion) return;
    Minion& minion = arena.world.minions[victim.id.index];
    if (minion.breed == Breed::monster) provoke(arena, minion, attacker);
    // All who hit it in its last tick count, whichever ball is stored first.
    if (minion.hit_at != arena.now()) minion.killers = 0;
    minion.hit_at = arena.now();
    minion.killers |= static_cast<std::uint8_t>(1U << attacker.index);
}

void reward_killers(Arena arena, const Minion& minion) {
    const float reward = creature_of(minion, arena.content).reward;
    if (reward == 0 || minion.hit_at != arena.now()) return;
    const float share = reward / static_cast<float>(std::popcount(minion.killers));
    for (Wizard& wizard : arena.world.wizards) {
        if (((minion.killers >> wizard.id.index) & 1) == 0 || !wizard.alive) continue;
        wizard.mana = std::min<double>(wizard.mana + share, arena.rules(wizard).wizard.mana);
        arena.emit({.kind = EventKind::reward,
                    .at = wizard.at,
                    .unit = wizard.id,
                    .source = minion.id,
                    .team = wizard.team,
                    .amount = share});
    }
}

bool bury(Arena arena, Unit& unit) {
    if (!unit.alive || unit.health > 0) return false;
    unit.alive = false;
    cancel_shots_at(arena.world, unit.id);
    arena.emit({.kind = EventKind::death, .at = unit.at, .unit = unit.id, .team = unit.team, .harm = unit.last_harm});
    return true;
}

} // namespace

bool is_invulnerable(Arena arena, const Unit& unit) {
    if (unit.id.kind != UnitKind::building || !arena.content.buildings[unit.id.index].is_core) return false;
    return std::ranges::any_of(arena.turrets(),
                               [&](const Building& turret) { return turret.alive && turret.team == unit.team; });
}

void hurt(Arena arena, Unit& victim, const Blow& blow) {
    const float damage = is_invulnerable(arena, victim) ? 0 : blow.damage;
    const float taken = std::min(damage, victim.health);
    arena.emit(
        {EventKind::hit, victim.at, victim.id, blow.source, blow.team, blow.spell, blow.harm, taken, blow.creature});
    if (damage == 0) return;
    victim.health -= taken;
    victim.last_harm = blow.harm;
    arena.world.casualties |= victim.health == 0;
    if (blow.source.kind == UnitKind::wizard) note_wizards_blow(arena, victim, blow.source);
}

void strike(Arena arena, Unit& victim, const Casting& casting, Vec2 push_direction) {
    const Spell& spell = spell_of(casting, arena.content);
    hurt(arena, victim,
         {casting.damage, Harm::spell, arena.world.wizards[casting.owner].id, casting.team, casting.spell});
    if (spell.mana_burn > 0 && victim.id.kind == UnitKind::wizard) {
        Wizard& wizard = arena.world.wizards[victim.id.index];
        wizard.mana = std::max(0., wizard.mana - spell.mana_burn);
    }
    if (spell.knockback > 0) knock_back(arena, victim, push_direction * spell.knockback);
}

void slow_down(Arena arena, Unit& victim, float share, Tick until) {
    if (victim.id.kind == UnitKind::building) return;
    auto& walker = static_cast<Walker&>(victim);
    walker.slows.add({share, until}, arena.now());
    if (victim.id.kind != UnitKind::minion) return;
    // A minion keeps its stride until it next decides. One that is thrown is not walking.
    const Minion& minion = arena.world.minions[victim.id.index];
    if (minion.breed != Breed::dummy && arena.now() >= minion.pushed_until)
        walker.velocity =
            limited(walker.velocity, per_tick(creature_of(minion, arena.content).speed) * walker.pace(arena.now()));
}

void bury_casualties(Arena arena) {
    arena.world.casualties = false;
    for (Minion& minion : arena.world.minions) {
        if (!bury(arena, minion)) continue;
        minion.velocity = {};
        minion.hemmed_in = false;
        minion.decides_at = never;
        if (minion.breed == Breed::dummy) continue;
        reward_killers(arena, minion);
        if (minion.breed == Breed::monster)
            minion.decides_at = arena.now() + to_ticks(creature_of(minion, arena.content).respawn_delay);
    }
    for (Building& building : arena.world.buildings) {
        if (!bury(arena, building)) continue;
        building.target = {};
        building.aggro = Aggro::none;
        arena.world.fallen.insert(building.id.index);
    }
}

} // namespace wd
