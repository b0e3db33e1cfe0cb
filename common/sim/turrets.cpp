#include "common/sim/arena.hpp"

namespace wd {
namespace {

bool is_valid(const Unit* target, const Building& turret, const TurretType& stats) {
    return target != nullptr && target->alive && target->team != turret.team &&
           within(turret.at, target->at, stats.range);
}

void turn_to(Arena arena, Building& turret, const Unit* target, Aggro reason) {
    turret.target = target != nullptr ? target->id : UnitId{};
    turret.aggro = reason;
    turret.streak = 0;
    if (turret.target.kind == UnitKind::wizard)
        arena.emit({.kind = EventKind::aggro,
                    .at = turret.at,
                    .unit = turret.target,
                    .source = turret.id,
                    .team = turret.team});
}

const Unit* find_target(Arena arena, Building& turret, const TurretType& stats) {
    Nearest nearest(arena.world, turret.at, stats.range);
    arena.each_minion_near(Rect::around(turret.at, stats.range), all_but(turret.team), [&](Minion& minion) {
        if (minion.activity != Activity::sleeping) nearest.consider(minion);
    });
    if (nearest.unit() != nullptr) {
        turn_to(arena, turret, nearest.unit(), Aggro::nearest_minion);
        return nearest.unit();
    }
    for (Wizard& wizard : arena.world.wizards)
        if (wizard.team != turret.team && wizard.alive) nearest.consider(wizard);
    if (nearest.unit() != nullptr) turn_to(arena, turret, nearest.unit(), Aggro::nearest_wizard);
    return nearest.unit();
}

void fire(Arena arena, Building& turret, const TurretType& stats, const Unit& target) {
    const float ramp = std::min(stats.ramp * static_cast<float>(turret.streak), stats.ramp_max);
    if (target.id.kind == UnitKind::wizard) ++turret.streak;
    turret.ready_at = arena.now() + to_ticks(stats.interval);
    launch_shot(arena, turret, target, stats.shot_speed, stats.damage * (1 + ramp));
    arena.emit({.kind = EventKind::shot, .at = turret.at, .unit = target.id, .source = turret.id, .team = turret.team});
}

} // namespace

void run_turrets(Arena arena) {
    for (Building& turret : arena.turrets()) {
        if (!turret.alive) continue;
        const TurretType& stats = arena.content.buildings[turret.id.index].stats;
        const Unit* target = turret.target ? arena.living(turret.target) : nullptr;
        if (!is_valid(target, turret, stats)) {
            if (turret.target) turn_to(arena, turret, nullptr, Aggro::none);
            target = find_target(arena, turret, stats);
        }
        if (target != nullptr && arena.now() >= turret.ready_at) fire(arena, turret, stats, *target);
    }
}

void call_for_help(Arena arena, const Wizard& attacker, Team victims) {
    for (Building& turret : arena.turrets()) {
        const TurretType& stats = arena.content.buildings[turret.id.index].stats;
        if (!turret.alive || turret.team != victims || !is_valid(&attacker, turret, stats)) continue;
        if (turret.target.kind != UnitKind::wizard || !is_valid(arena.living(turret.target), turret, stats))
            turn_to(arena, turret, &attacker, Aggro::call_for_help);
    }
}

void raise_buildings(Arena arena) {
    arena.world.buildings.clear();
    for (const BuildingSpec& spec : arena.content.buildings) {
        const UnitId id{UnitKind::building, 0, static_cast<std::uint16_t>(arena.world.buildings.size())};
        arena.world.buildings.push_back({{spec.at, Vec2(spec.stats.size / 2), spec.stats.health, id, spec.team}});
    }
}

} // namespace wd
