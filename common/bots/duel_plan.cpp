#include "common/bots/decision.hpp"

namespace wd {
namespace {

Vec2 random_zone(Decision& bot, Team team) {
    Vec2 chosen = bot.centre();
    int candidates = 0;
    for (const SpawnZone& zone : bot.content.level().spawn_zones)
        if (zone.team == team && bot.random.below(++candidates) == 0) chosen = bot.random.point_in(box_of(zone));
    return chosen;
}

/// First the middle, which a searching enemy crosses too; then the enemy's home, the middle again, and anywhere.
Vec2 next_search_point(Decision& bot) {
    const Rect& bounds = bot.content.terrain.bounds();
    const int search = bot.memory.searches++;
    if (search % 4 == 1) return random_zone(bot, opponent(bot.self.team));
    if (search % 4 == 3) return bot.random.point_in(bounds.grown(bounds.size() * -0.1F));
    return bot.random.point_in(Rect::around(bot.centre(), bot.rules.view.half_at(bot.rules.view.free_zoom).y));
}

Plan search(Decision& bot) {
    BotMemory& memory = bot.memory;
    // It is as near as the ground allows.
    const bool stalled = memory.travelling && within(bot.self.at, memory.route.end(), 4 * bot.step());
    const float seen = bot.rules.view.half_at(bot.self.zoom).y / 2;
    if (bot.has_last_known()) {
        const Vec2 goal = make_safe(bot, memory.last_known);
        if (!stalled && !within(bot.self.at, goal, 10 * bot.step())) return {.goal = goal, .travelling = true};
        if (stalled || within(bot.self.at, memory.last_known, seen)) memory.last_known_until = -1;
        return {.goal = goal, .travelling = true};
    }
    if (stalled || bot.now() > memory.search_until || within(bot.self.at, make_safe(bot, memory.search_point), seen)) {
        memory.search_point = next_search_point(bot);
        const float walk = distance(bot.self.at, memory.search_point) / std::max(bot.step(), 0.01F);
        memory.search_until = bot.now() + 10 * ticks_per_second + static_cast<Tick>(6 * walk);
    }
    return {.goal = make_safe(bot, memory.search_point), .travelling = true};
}

/// Toward a turret of its own if one is near, and otherwise straight away.
Vec2 refuge(const Decision& bot, Vec2 from) {
    const Vec2 away = unit(bot.self.at - from, {0, 1});
    const float run = 3 * bot.rules.wizard.speed;
    Closest<BuildingSpec> shelter(bot.self.at);
    for (std::size_t index = 0; index < bot.content.buildings.size(); ++index) {
        const BuildingSpec& turret = bot.content.buildings[index];
        if (turret.team == bot.self.team && within(bot.self.at, turret.at, run) &&
            dot(turret.at - bot.self.at, away) > -turret.stats.size && bot.stands(index))
            shelter.consider(turret, turret.at);
    }
    if (shelter.found != nullptr) return shelter.found->at + away * shelter.found->stats.size * 1.5F;
    return bot.self.at + unit(away + 0.6F * unit(bot.centre() - bot.self.at), away) * (run / 3);
}

/// With no wizard to fight: a monster that is after it, or a turret that bars its way.
const Unit* secondary_target(const Decision& bot) {
    Closest<Unit> nearest(bot.self.at);
    for (const MinionBody& minion : bot.view.minions)
        if (minion.team != bot.self.team && within(bot.self.at, minion.at, bot.rules.wizard.speed) &&
            (minion.activity == Activity::chasing || minion.activity == Activity::attacking))
            nearest.consider(minion, minion.at);
    if (nearest.found == nullptr && (bot.mana_share() > 0.7F || bot.memory.route.is_exposed()))
        for (const Building& turret : bot.view.buildings)
            if (turret.alive && turret.team != bot.self.team && !bot.content.buildings[turret.id.index].is_core)
                nearest.consider(turret, turret.at);
    return nearest.found;
}

} // namespace

Plan plan_duel(Decision& bot) {
    BotMemory& memory = bot.memory;
    memory.resting = bot.mana_share() < (memory.resting ? 0.3F : 0.1F);
    if (should_flee(bot) && bot.has_last_known())
        return {.goal = make_safe(bot, refuge(bot, memory.last_known)), .target = bot.enemy, .fleeing = true};

    if (bot.enemy != nullptr) {
        const bool winning = bot.self.health > 1.5F * bot.enemy->health;
        const float stance = memory.resting ? 1.4F : (winning ? 0.75F : 1);
        return engage(bot, *bot.enemy, fighting_distance(bot) * stance);
    }
    for (const MinionBody& minion : bot.view.minions)
        if (minion.kind == MinionKind::dummy && minion.team != bot.self.team)
            return engage(bot, minion, fighting_distance(bot));
    Plan plan = search(bot);
    plan.target = secondary_target(bot);
    // Too weak to run through a turret's fire, it stays to shoot the turret down.
    const bool barred =
        memory.route.is_exposed() && !bot.storm && plan.target != nullptr && plan.target->id.kind == UnitKind::building;
    return barred && bot.health_share() < 0.6F ? engage(bot, *plan.target, fighting_distance(bot)) : plan;
}

} // namespace wd
