#include "common/sim/sim.hpp"

namespace wd {
namespace {

bool is_valid(const Unit* target, const Building& turret, const TurretType& stats) {
    return target != nullptr && target->alive && target->team != turret.team &&
           within(turret.at, target->at, stats.range);
}

void turn_to(Sim sim, Building& turret, const Unit* target, Aggro reason) {
    turret.target = target != nullptr ? target->id : UnitId{};
    turret.aggro = reason;
    turret.streak = 0;
    if (turret.target.kind == UnitKind::wizard)
        sim.emit({.kind = EventKind::aggro,
                  .at = turret.at,
                  .unit = turret.target,
                  .source = turret.id,
                  .team = turret.team});
}

const Unit* find_target(Sim sim, Building& turret, const TurretType& stats) {
    Nearest nearest(sim.world, turret.at, stats.range);
    sim.each_minion_near(Rect::around(turret.at, stats.range), all_but(turret.team), [&](Minion& minion) {
        if (minion.activity != Activity::sleeping) nearest.consider(minion);
    });
    if (nearest.unit() != nullptr) {
        turn_to(sim, turret, nearest.unit(), Aggro::nearest_minion);
        return nearest.unit();
    }
    for (Wizard& wizard : sim.world.wizards)
        if (wizard.team != turret.team && wizard.alive) nearest.consider(wizard);
    if (nearest.unit() != nullptr) turn_to(sim, turret, nearest.unit(), Aggro::nearest_wizard);
    return nearest.unit();
}

void fire(Sim sim, Building& turret, const TurretType& stats, const Unit& target) {
    const float ramp = std::min(stats.ramp * static_cast<float>(turret.streak), stats.ramp_max);
    if (target.id.kind == UnitKind::wizard) ++turret.streak;
    turret.ready_at = sim.now() + to_ticks(stats.interval);
    launch_shot(sim, turret, target, stats.shot_speed, stats.damage * (1 + ramp));
    sim.emit({.kind = EventKind::shot, .at = turret.at, .unit = target.id, .source = turret.id, .team = turret.team});
}

} // namespace

void run_turrets(Sim sim) {
    for (Building& turret : sim.turrets()) {
        if (!turret.alive) continue;
        const TurretType& stats = sim.content.buildings[turret.id.index].stats;
        const Unit* target = turret.target ? sim.living(turret.target) : nullptr;
        if (!is_valid(target, turret, stats)) {
            if (turret.target) turn_to(sim, turret, nullptr, Aggro::none);
            target = find_target(sim, turret, stats);
        }
        if (target != nullptr && sim.now() >= turret.ready_at) fire(sim, turret, stats, *target);
    }
}

void call_for_help(Sim sim, const Wizard& attacker, Team victims) {
    for (Building& turret : sim.turrets()) {
        const TurretType& stats = sim.content.buildings[turret.id.index].stats;
        if (!turret.alive || turret.team != victims || !is_valid(&attacker, turret, stats)) continue;
        if (turret.target.kind != UnitKind::wizard || !is_valid(sim.living(turret.target), turret, stats))
            turn_to(sim, turret, &attacker, Aggro::call_for_help);
    }
}

void spawn_buildings(Sim sim) {
    sim.world.buildings.clear();
    for (const BuildingSpec& spec : sim.content.buildings) {
        const UnitId id{UnitKind::building, 0, static_cast<std::uint16_t>(sim.world.buildings.size())};
        sim.world.buildings.push_back({{spec.at, Vec2(spec.stats.size / 2), spec.stats.health, id, spec.team}});
    }
}

} // namespace wd
