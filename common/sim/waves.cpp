#include "common/sim/arena.hpp"
#include "common/space/lane.hpp"

// Where minions, monsters and dummies come from.
namespace wd {
namespace {

Minion& claim_slot(World& world, Breed breed, Team team) {
    auto slot = world.minions.end();
    if (breed == Breed::lane)
        slot = std::ranges::find_if(world.minions,
                                    [](const Minion& old) { return !old.alive && old.breed == Breed::lane; });
    const auto index = static_cast<std::uint16_t>(slot - world.minions.begin());
    if (slot == world.minions.end()) {
        world.minions.emplace_back();
        world.routes.emplace_back();
    }
    Minion& minion = world.minions[index];
    const auto generation = static_cast<std::uint8_t>(minion.id.generation + 1);
    minion = {};
    minion.id = {UnitKind::minion, generation, index};
    minion.breed = breed;
    minion.team = team;
    world.routes[index] = {};
    return minion;
}

void embody(Minion& minion, const Creature& creature, float toughness = 1) {
    minion.alive = true;
    minion.half = Vec2(creature.size / 2);
    minion.health = minion.max_health = creature.health * toughness;
}

/// Walks out from the centre, so that nobody appears on the far side of a wall.
Vec2 stand_apart(const Ground& ground, Vec2 centre, Vec2 half, Vec2 offset) {
    const Vec2 start = ground.settle(centre, half);
    return ground.slide(start, half, ground.terrain.room_for(half).nearest(start + offset) - start);
}

void send_wave(Arena arena, Team team, std::size_t lane, std::size_t& room) {
    const Lane& road = arena.content.level().lanes[lane];
    if (road.points.size() < 2) return;
    const Vec2 start = point_along(road, team, 0);
    const Vec2 forward = unit(point_along(road, team, 1) - start, {1, 0});
    const Rules& rules = arena.content.rules(team);
    int place = 0;
    for (std::size_t type = 0; type < rules.minions.size(); ++type) {
        const Creature& creature = rules.minions[type];
        for (int count = 0; count < creature.count && room > 0; ++count, ++place, --room) {
            Minion& minion = claim_slot(arena.world, Breed::lane, team);
            minion.type = static_cast<std::uint8_t>(type);
            minion.post = static_cast<std::uint16_t>(lane);
            minion.waypoint = 1;
            const auto earlier_waves = static_cast<float>(arena.world.match.waves);
            minion.strength = 1 + rules.siege.damage_growth * earlier_waves;
            embody(minion, creature, 1 + rules.siege.health_growth * earlier_waves);
            // In two files, with the first row of the table in front.
            const int rank = place / 2;
            const Vec2 offset{1.5F - static_cast<float>(rank), place % 2 == 0 ? -0.5F : 0.5F};
            minion.at =
                stand_apart(arena.ground(), start, minion.half, rotated(offset, forward) * (1.4F * creature.size));
            minion.facing = forward;
            minion.activity = Activity::marching;
            minion.decides_at = arena.now() + 1 + place % decision_interval;
        }
    }
}

void settle_at_home(Arena arena, Minion& monster) {
    monster.at = arena.ground().settle(monster.anchor, monster.half);
    monster.target = {};
    monster.activity = Activity::sleeping;
    monster.decides_at = never;
}

} // namespace

void send_waves(Arena arena) {
    Match& match = arena.world.match;
    if (match.phase != Phase::fighting || arena.now() < match.next_wave_at) return;
    for (const Team team : playing_teams) {
        const auto marching = std::ranges::count_if(
            arena.world.minions, [&](const Minion& other) { return other.alive && other.team == team; });
        std::size_t room = max_minions_per_team - std::min<std::size_t>(marching, max_minions_per_team);
        for (std::size_t lane = 0; lane < arena.content.level().lanes.size(); ++lane)
            send_wave(arena, team, lane, room);
    }
    ++match.waves;
    match.next_wave_at = arena.now() + to_ticks(arena.content.shared().siege.wave_interval);
    index_crowd(arena);
}

void fill_camps(Arena arena) {
    const std::vector<Camp>& camps = arena.content.level().camps;
    const std::vector<Creature>& types = arena.content.shared().monsters;
    std::size_t room = max_monsters;
    for (std::size_t camp = 0; camp < camps.size(); ++camp) {
        const auto type = find_row(types, camps[camp].type);
        if (!type) continue;
        const Creature& creature = types[*type];
        const Vec2 home = position_of(camps[camp]);
        Vec2 direction = unit(arena.content.terrain.bounds().centre() - home, {0, 1});
        for (int place = 0; place < creature.count && room > 0; ++place, --room) {
            Minion& monster = claim_slot(arena.world, Breed::monster, Team::neutral);
            monster.type = static_cast<std::uint8_t>(*type);
            monster.post = static_cast<std::uint16_t>(camp);
            embody(monster, creature);
            const float out = creature.count == 1 ? 0 : creature.size * std::sqrt(static_cast<float>(place) + 1);
            monster.anchor = stand_apart(arena.ground(), home, monster.half, direction * out);
            monster.facing = direction;
            direction = rotated(direction, golden_turn);
            settle_at_home(arena, monster);
        }
    }
    index_crowd(arena);
}

void wake_camps(Arena arena) {
    std::size_t camp = arena.content.level().camps.size();
    bool watched = false;
    // Monsters fill the first slots, camp by camp.
    for (Minion& monster : arena.world.minions) {
        if (monster.breed != Breed::monster) break;
        if (monster.post != camp) {
            camp = monster.post;
            const Creature& creature = creature_of(monster, arena.content);
            const Vec2 home = position_of(arena.content.level().camps[camp]);
            watched = std::ranges::any_of(arena.world.wizards, [&](const Wizard& wizard) {
                return wizard.alive && within(wizard.at, home, 2 * creature.notice + creature.size);
            });
        }
        if (!monster.alive) continue;
        if (watched && monster.activity == Activity::sleeping) {
            monster.activity = Activity::idle;
            monster.decides_at = arena.now();
        } else if (!watched && monster.activity == Activity::idle && monster.velocity == Vec2{}) {
            monster.activity = Activity::sleeping;
            monster.decides_at = never;
        }
    }
}

void revive_monster(Arena arena, Minion& monster) {
    ++monster.id.generation;
    embody(monster, creature_of(monster, arena.content));
    settle_at_home(arena, monster);
    index_crowd(arena);
    arena.emit({.kind = EventKind::respawn, .at = monster.at, .unit = monster.id});
}

Minion& add_dummy(World& world, const Content& content, Team team, Vec2 at, float health) {
    Minion& dummy = claim_slot(world, Breed::dummy, team);
    dummy.at = at;
    dummy.half = Vec2(dummy_size / 2);
    dummy.health = health;
    dummy.max_health = std::max(1.F, health);
    world.casualties |= health <= 0;
    index_crowd({world, content});
    return dummy;
}

} // namespace wd
