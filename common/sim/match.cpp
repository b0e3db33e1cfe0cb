#include "common/sim/sim.hpp"

namespace wd {
namespace {

void reset_arena(Sim sim) {
    World& world = sim.world;
    world.minions.clear();
    world.routes.clear();
    world.balls.clear();
    world.areas.clear();
    world.shots.clear();
    world.grown.clear();
    world.fallen.clear();
    spawn_buildings(sim);
    fill_camps(sim);
}

void start_round(Sim sim, Opening opening) {
    Match& match = sim.world.match;
    const Rules& rules = sim.content.shared();
    match.started_at = sim.now() + (opening == Opening::countdown ? to_ticks(rules.match.countdown) : 0);
    match.phase = match.started_at > sim.now() ? Phase::countdown : Phase::fighting;
    match.ended_at = never;
    for (const Team team : playing_teams)
        sim.world.waves[team] = {0, match.started_at + to_ticks(sim.content.rules(team).siege.first_wave)};
    reset_arena(sim);
    for (Wizard& wizard : sim.world.wizards) {
        wizard.lives = sim.rules(wizard).match.lives;
        place_wizard(sim, wizard, choose_spawn_point(sim, wizard.team));
    }
}

/// Which teams are still in the round.
TeamMask contenders(Sim sim) {
    TeamMask teams = 0;
    if (sim.content.level().mode == Mode::siege) {
        for (const Building& core : sim.cores())
            if (core.alive) teams |= only(core.team);
    } else {
        for (const Wizard& wizard : sim.world.wizards)
            if (wizard.alive || wizard.respawn_at != never) teams |= only(wizard.team);
    }
    return teams & all_but(Team::neutral);
}

void check_round_end(Sim sim) {
    Match& match = sim.world.match;
    WD_ASSERT(!match.is_decided() && !sim.world.partial);
    const MatchRules& rules = sim.content.shared().match;
    const bool siege = sim.content.level().mode == Mode::siege;
    const TeamMask teams = contenders(sim);
    const Tick limit = to_ticks(siege ? rules.siege_limit : rules.round_limit);
    if (teams == all_but(Team::neutral) && match.clock(sim.now()) < limit) return;

    match.winner = Team::neutral;
    for (const Team team : playing_teams)
        if (teams == only(team)) match.winner = team;
    const int wins = ++match.wins[match.winner];
    match.ended_at = sim.now();
    match.phase =
        siege || (match.winner != Team::neutral && wins >= rules.rounds_to_win) ? Phase::match_over : Phase::round_over;
}

} // namespace

void apply_storm(Sim sim) {
    if (sim.world.match.phase != Phase::fighting) return;
    const std::optional<float> radius = storm_radius(sim.world.match, sim.now(), sim.content);
    if (!radius) return;
    const float damage = per_tick(sim.content.shared().match.storm_damage);
    for (Wizard& wizard : sim.world.wizards) {
        const bool sheltered = *radius > 0 && within(wizard.at, sim.content.terrain.bounds().centre(), *radius);
        if (sheltered || wizard.health <= 0) continue;
        wizard.health = std::max(0.F, wizard.health - damage);
        wizard.last_damage = DamageType::storm;
    }
}

void update_match(Sim sim) {
    Match& match = sim.world.match;
    if (match.phase == Phase::fighting && !sim.world.partial) {
        check_round_end(sim);
    } else if (match.phase == Phase::countdown && sim.now() >= match.started_at) {
        match.phase = Phase::fighting;
    } else if (match.phase == Phase::round_over && !sim.world.partial && sim.now() >= match.ended_at + round_pause) {
        ++match.round;
        start_round(sim, Opening::countdown);
    }
}

World empty_world(const Content& content, std::uint64_t seed) {
    World world;
    world.random = Random(seed);
    world.match.phase = Phase::scripted;
    reset_arena({world, content});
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
