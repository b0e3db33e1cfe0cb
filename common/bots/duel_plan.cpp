#include "common/bots/mind.hpp"

namespace wd {
namespace {

Vec2 random_zone(Mind& mind, Team team) {
    Vec2 chosen = mind.centre();
    int candidates = 0;
    for (const SpawnZone& zone : mind.content.level().spawn_zones)
        if (zone.team == team && mind.random.below(++candidates) == 0) chosen = mind.random.point_in(box_of(zone));
    return chosen;
}

/// First the middle, which a searching enemy crosses too; then the enemy's home, the middle again, and anywhere.
Vec2 next_search_point(Mind& mind) {
    const Rect& bounds = mind.content.terrain.bounds();
    const int search = mind.memory.searches++;
    if (search % 4 == 1) return random_zone(mind, opponent(mind.self.team));
    if (search % 4 == 3) return mind.random.point_in(bounds.grown(bounds.size() * -0.1F));
    return mind.random.point_in(Rect::around(mind.centre(), mind.rules.view.half_at(mind.rules.view.free_zoom).y));
}

Plan search(Mind& mind) {
    Memory& memory = mind.memory;
    // It is as near as the ground allows.
    const bool stalled = memory.travelling && within(mind.self.at, memory.route.end(), 4 * mind.step());
    const float seen = mind.rules.view.half_at(mind.self.zoom).y / 2;
    if (mind.has_clue()) {
        const Vec2 goal = make_safe(mind, memory.clue);
        if (!stalled && !within(mind.self.at, goal, 10 * mind.step())) return {.goal = goal, .travelling = true};
        if (stalled || within(mind.self.at, memory.clue, seen)) memory.clue_until = -1;
        return {.goal = goal, .travelling = true};
    }
    if (stalled || mind.now() > memory.search_until ||
        within(mind.self.at, make_safe(mind, memory.search_point), seen)) {
        memory.search_point = next_search_point(mind);
        const float walk = distance(mind.self.at, memory.search_point) / std::max(mind.step(), 0.01F);
        memory.search_until = mind.now() + 10 * ticks_per_second + static_cast<Tick>(6 * walk);
    }
    return {.goal = make_safe(mind, memory.search_point), .travelling = true};
}

/// Toward a turret of its own if one is near, and otherwise straight away.
Vec2 refuge(const Mind& mind, Vec2 from) {
    const Vec2 away = unit(mind.self.at - from, {0, 1});
    const float run = 3 * mind.rules.wizard.speed;
    Closest<BuildingSpec> shelter(mind.self.at);
    for (std::size_t index = 0; index < mind.content.buildings.size(); ++index) {
        const BuildingSpec& turret = mind.content.buildings[index];
        if (turret.team == mind.self.team && within(mind.self.at, turret.at, run) &&
            dot(turret.at - mind.self.at, away) > -turret.stats.size && mind.stands(index))
            shelter.consider(turret, turret.at);
    }
    if (shelter.found != nullptr) return shelter.found->at + away * shelter.found->stats.size * 1.5F;
    return mind.self.at + unit(away + 0.6F * unit(mind.centre() - mind.self.at), away) * (run / 3);
}

/// With no wizard to fight: a monster that is after it, or a turret that bars its way.
const Unit* nuisance(const Mind& mind) {
    Closest<Unit> nearest(mind.self.at);
    for (const MinionBody& minion : mind.view.minions)
        if (minion.team != mind.self.team && within(mind.self.at, minion.at, mind.rules.wizard.speed) &&
            (minion.activity == Activity::chasing || minion.activity == Activity::attacking))
            nearest.consider(minion, minion.at);
    if (nearest.found == nullptr && (mind.mana_share() > 0.7F || mind.memory.route.is_exposed()))
        for (const Building& turret : mind.view.buildings)
            if (turret.alive && turret.team != mind.self.team && !mind.content.buildings[turret.id.index].is_core)
                nearest.consider(turret, turret.at);
    return nearest.found;
}

} // namespace

Plan plan_duel(Mind& mind) {
    Memory& memory = mind.memory;
    memory.resting = mind.mana_share() < (memory.resting ? 0.3F : 0.1F);
    if (should_flee(mind) && mind.has_clue())
        return {.goal = make_safe(mind, refuge(mind, memory.clue)), .target = mind.foe, .fleeing = true};

    if (mind.foe != nullptr) {
        const bool winning = mind.self.health > 1.5F * mind.foe->health;
        const float stance = memory.resting ? 1.4F : (winning ? 0.75F : 1);
        return engage(mind, *mind.foe, fighting_distance(mind) * stance);
    }
    for (const MinionBody& minion : mind.view.minions)
        if (minion.breed == Breed::dummy && minion.team != mind.self.team)
            return engage(mind, minion, fighting_distance(mind));
    Plan plan = search(mind);
    plan.target = nuisance(mind);
    // Too weak to run through a turret's fire, it stays to shoot the turret down.
    const bool barred = memory.route.is_exposed() && !mind.storm && plan.target != nullptr &&
                        plan.target->id.kind == UnitKind::building;
    return barred && mind.health_share() < 0.6F ? engage(mind, *plan.target, fighting_distance(mind)) : plan;
}

} // namespace wd
