#include "common/sim/arena.hpp"

namespace wd {
namespace {

void restore_arena(Arena arena) {
    World& world = arena.world;
    world.minions.clear();
    world.routes.clear();
    world.balls.clear();
    world.areas.clear();
    world.shots.clear();
    world.grown.clear();
    world.fallen.clear();
    raise_buildings(arena);
    fill_camps(arena);
}

void start_round(Arena arena, Opening opening) {
    Match& match = arena.world.match;
    const Rules& rules = arena.content.shared();
    match.started_at = arena.now() + (opening == Opening::countdown ? to_ticks(rules.match.countdown) : 0);
    match.phase = match.started_at > arena.now() ? Phase::countdown : Phase::fighting;
    match.ended_at = never;
    for (const Team team : playing_teams)
        arena.world.waves[team] = {0, match.started_at + to_ticks(arena.content.rules(team).siege.first_wave)};
    restore_arena(arena);
    for (Wizard& wizard : arena.world.wizards) {
        wizard.lives = arena.rules(wizard).match.lives;
        place_wizard(arena, wizard, choose_spawn_point(arena, wizard.team));
    }
}

/// Which teams are still in the round.
TeamMask contenders(Arena arena) {
    TeamMask teams = 0;
    if (arena.content.level().mode == Mode::siege) {
        for (const Building& core : arena.cores())
            if (core.alive) teams |= only(core.team);
    } else {
        for (const Wizard& wizard : arena.world.wizards)
            if (wizard.alive || wizard.respawn_at != never) teams |= only(wizard.team);
    }
    return teams & all_but(Team::neutral);
}

void judge_round(Arena arena) {
    Match& match = arena.world.match;
    const MatchRules& rules = arena.content.shared().match;
    const bool siege = arena.content.level().mode == Mode::siege;
    const TeamMask teams = contenders(arena);
    const Tick limit = to_ticks(siege ? rules.siege_limit : rules.round_limit);
    if (teams == all_but(Team::neutral) && match.clock(arena.now()) < limit) return;

    match.winner = Team::neutral;
    for (const Team team : playing_teams)
        if (teams == only(team)) match.winner = team;
    const int wins = ++match.wins[match.winner];
    match.ended_at = arena.now();
    match.phase =
        siege || (match.winner != Team::neutral && wins >= rules.rounds_to_win) ? Phase::match_over : Phase::round_over;
}

} // namespace

void blow_storm(Arena arena) {
    if (arena.world.match.phase != Phase::fighting) return;
    const std::optional<float> radius = storm_radius(arena.world.match, arena.now(), arena.content);
    if (!radius) return;
    const float damage = per_tick(arena.content.shared().match.storm_damage);
    for (Wizard& wizard : arena.world.wizards) {
        const bool sheltered = *radius > 0 && within(wizard.at, arena.content.terrain.bounds().centre(), *radius);
        if (sheltered || wizard.health <= 0) continue;
        wizard.health = std::max(0.F, wizard.health - damage);
        wizard.last_harm = Harm::storm;
    }
}

void judge_match(Arena arena) {
    Match& match = arena.world.match;
    if (match.phase == Phase::fighting && !arena.world.partial) {
        judge_round(arena);
    } else if (match.phase == Phase::countdown && arena.now() >= match.started_at) {
        match.phase = Phase::fighting;
    } else if (match.phase == Phase::round_over && !arena.world.partial &&
               arena.now() >= match.ended_at + round_pause) {
        ++match.round;
        start_round(arena, Opening::countdown);
    }
}

World empty_world(const Content& content, std::uint64_t seed) {
    World world;
    world.random = Random(seed);
    world.match.phase = Phase::scripted;
    restore_arena({world, content});
    return world;
}

World start_match(const Content& content, std::uint64_t seed, Opening opening) {
    World world;
    world.random = Random(seed);
    for (const Team team : playing_teams)
        for (int seat = 0; seat < content.level().team_size; ++seat) add_wizard(world, content, team, {});
    start_round({world, content}, opening);
    return world;
}

} // namespace wd
