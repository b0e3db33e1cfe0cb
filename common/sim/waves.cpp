#include "common/sim/sim.hpp"
#include "common/space/lane.hpp"

#include <numeric>

// Where minions, monsters and dummies come from.
namespace wd {
namespace {

Minion& claim_slot(World& world, MinionKind kind, Team team) {
    // `wake_camps` counts on monsters filling the first slots.
    WD_ASSERT(kind != MinionKind::monster || world.minions.empty() || world.minions.back().kind == kind);
    auto slot = world.minions.end();
    if (kind == MinionKind::lane)
        slot = std::ranges::find_if(world.minions,
                                    [](const Minion& old) { return !old.alive && old.kind == MinionKind::lane; });
    const auto index = static_cast<std::uint16_t>(slot - world.minions.begin());
    if (slot == world.minions.end()) {
        world.minions.emplace_back();
        world.routes.emplace_back();
    }
    Minion& minion = world.minions[index];
    const auto generation = static_cast<std::uint8_t>(minion.id.generation + 1);
    minion = {};
    minion.id = {UnitKind::minion, generation, index};
    minion.kind = kind;
    minion.team = team;
    world.routes[index] = {};
    return minion;
}

void apply_stats(Minion& minion, const Creature& creature, float toughness = 1) {
    minion.alive = true;
    minion.half = Vec2(creature.size / 2);
    minion.health = minion.max_health = creature.health * toughness;
}

/// Walks out from the centre, so that nobody appears on the far side of a wall.
Vec2 stand_apart(const Ground& ground, Vec2 centre, Vec2 half, Vec2 offset) {
    const Vec2 start = ground.settle(centre, half);
    return ground.slide(start, half, ground.terrain.room_for(half).nearest(start + offset) - start);
}

/// Cuts the groups' sizes down to `room` in all. Each gets one in turn, and the last places go by lot, so that the
/// order of the level's lists favours nobody.
void share_out(std::span<int> sizes, std::size_t room, Random& random) {
    if (static_cast<std::size_t>(std::reduce(sizes.begin(), sizes.end())) <= room) return;
    for (int level = 0;; ++level) {
        auto wanting = static_cast<std::size_t>(std::ranges::count_if(sizes, [&](int size) { return size > level; }));
        if (wanting <= room) {
            room -= wanting;
            continue;
        }
        for (int& size : sizes) {
            if (size <= level) continue;
            const bool lucky = static_cast<std::size_t>(random.below(static_cast<int>(wanting--))) < room;
            size = level + (lucky ? 1 : 0);
            room -= lucky ? 1 : 0;
        }
        return;
    }
}

/// `counts` go with the rows of the minions.
void send_wave(Sim sim, Team team, std::size_t lane, std::span<const int> counts) {
    const Lane& road = sim.content.level().lanes[lane];
    if (road.points.size() < 2) return;
    const Vec2 start = point_along(road, team, 0);
    const Vec2 forward = unit(point_along(road, team, 1) - start, {1, 0});
    const Rules& rules = sim.content.rules(team);
    // Two waves that were exact mirror images would be decided by rounding, and for the same team in every fight.
    Random& random = sim.world.random;
    const float side = random.sign() / 2;
    int place = 0;
    for (std::size_t type = 0; type < counts.size(); ++type) {
        const Creature& creature = rules.minions[type];
        for (int count = 0; count < counts[type]; ++count, ++place) {
            Minion& minion = claim_slot(sim.world, MinionKind::lane, team);
            minion.type = static_cast<std::uint8_t>(type);
            minion.post = static_cast<std::uint16_t>(lane);
            minion.waypoint = 1;
            const auto earlier_waves = static_cast<float>(sim.world.waves[team].sent);
            minion.strength = 1 + rules.siege.damage_growth * earlier_waves;
            apply_stats(minion, creature, 1 + rules.siege.health_growth * earlier_waves);

            // In two loose files, with the first row of the table in front.
            const int rank = place / 2;
            const Vec2 spot{1.5F - static_cast<float>(rank), place % 2 == 0 ? -side : side};
            const Vec2 offset = random.point_in(Rect::around(spot, 0.05F));
            minion.at =
                stand_apart(sim.ground(), start, minion.half, rotated(offset, forward) * (1.4F * creature.size));
            minion.facing = forward;
            minion.activity = Activity::marching;
            minion.decides_at = sim.now() + 1 + place % decision_interval;
        }
    }
}

void send_waves_of(Sim sim, Team team) {
    World& world = sim.world;
    const Rules& rules = sim.content.rules(team);
    const std::size_t lanes = std::min(sim.content.level().lanes.size(), max_lanes);
    const std::size_t types = rules.minions.size();
    std::array<int, max_lanes * max_table_rows> storage;
    const std::span counts(storage.data(), lanes * types);
    for (std::size_t group = 0; group < counts.size(); ++group) counts[group] = rules.minions[group % types].count;
    const auto marching =
        std::ranges::count_if(world.minions, [&](const Minion& other) { return other.alive && other.team == team; });
    share_out(counts, max_minions_per_team - std::min<std::size_t>(marching, max_minions_per_team), world.random);

    for (std::size_t lane = 0; lane < lanes; ++lane) send_wave(sim, team, lane, counts.subspan(lane * types, types));
    world.waves[team] = {world.waves[team].sent + 1, sim.now() + to_ticks(rules.siege.wave_interval)};
    index_crowd(sim);
}

void settle_at_home(Sim sim, Minion& monster) {
    monster.at = sim.ground().settle(monster.anchor, monster.half);
    monster.target = {};
    monster.activity = Activity::sleeping;
    monster.decides_at = never;
}

} // namespace

void send_waves(Sim sim) {
    if (sim.world.match.phase != Phase::fighting) return;
    for (const Team team : playing_teams)
        if (sim.now() >= sim.world.waves[team].next_at) send_waves_of(sim, team);
}

void fill_camps(Sim sim) {
    const std::vector<Camp>& camps = sim.content.level().camps;
    const std::vector<Creature>& types = sim.content.shared().monsters;
    Random& random = sim.world.random;
    std::vector<int> counts(camps.size());
    for (std::size_t camp = 0; camp < camps.size(); ++camp)
        if (const auto type = find_row(types, camps[camp].type)) counts[camp] = types[*type].count;
    share_out(counts, max_monsters, random);

    for (std::size_t camp = 0; camp < camps.size(); ++camp) {
        const auto type = find_row(types, camps[camp].type);
        if (!type) continue;
        const Creature& creature = types[*type];
        const Vec2 home = position_of(camps[camp]);
        // A spiral has a hand, which a mirror changes.
        const Vec2 turn{golden_turn.x, golden_turn.y * random.sign()};
        Vec2 direction = unit(sim.content.terrain.bounds().centre() - home, {0, random.sign()});
        for (int place = 0; place < counts[camp]; ++place) {
            Minion& monster = claim_slot(sim.world, MinionKind::monster, Team::neutral);
            monster.type = static_cast<std::uint8_t>(*type);
            monster.post = static_cast<std::uint16_t>(camp);
            apply_stats(monster, creature);
            const float out = creature.count == 1 ? 0 : creature.size * std::sqrt(static_cast<float>(place) + 1);
            monster.anchor = stand_apart(sim.ground(), home, monster.half, direction * out);
            monster.facing = direction;
            direction = rotated(direction, turn);
            settle_at_home(sim, monster);
        }
    }
    index_crowd(sim);
}

void wake_camps(Sim sim) {
    std::size_t camp = sim.content.level().camps.size();
    bool watched = false;
    // Monsters fill the first slots, camp by camp.
    for (Minion& monster : sim.world.minions) {
        if (monster.kind != MinionKind::monster) break;
        if (monster.post != camp) {
            camp = monster.post;
            const Creature& creature = creature_of(monster, sim.content);
            const Vec2 home = position_of(sim.content.level().camps[camp]);
            watched = std::ranges::any_of(sim.world.wizards, [&](const Wizard& wizard) {
                return wizard.alive && within(wizard.at, home, 2 * creature.notice + creature.size);
            });
        }
        if (!monster.alive) continue;
        if (watched && monster.activity == Activity::sleeping) {
            monster.activity = Activity::idle;
            monster.decides_at = sim.now();
        } else if (!watched && monster.activity == Activity::idle && monster.velocity == Vec2{}) {
            monster.activity = Activity::sleeping;
            monster.decides_at = never;
        }
    }
}

void revive_monster(Sim sim, Minion& monster) {
    WD_ASSERT(monster.kind == MinionKind::monster && !monster.alive);
    ++monster.id.generation;
    apply_stats(monster, creature_of(monster, sim.content));
    settle_at_home(sim, monster);
    index_crowd(sim);
    sim.emit({.kind = EventKind::respawn, .at = monster.at, .unit = monster.id});
}

Minion& add_dummy(World& world, const Content& content, Team team, Vec2 at, float health) {
    Minion& dummy = claim_slot(world, MinionKind::dummy, team);
    dummy.at = at;
    dummy.half = Vec2(dummy_size / 2);
    dummy.health = health;
    dummy.max_health = std::max(1.F, health);
    world.casualties |= health <= 0;
    index_crowd({world, content});
    return dummy;
}

} // namespace wd
