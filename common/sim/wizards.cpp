#include "common/sim/sim.hpp"

namespace wd {
namespace {

void give_up_wide_view(Wizard& wizard, const ViewRules& view) {
    wizard.zoom_goal = std::max(wizard.zoom_goal, std::min(view.free_zoom, view.zoom_max));
}

void zoom(Wizard& wizard, const ViewRules& view, const Input& input) {
    if (input.zoom > 0) {
        wizard.zoom_goal = bounded(input.asked_zoom(), view.zoom_min, view.zoom_max);
        // Or asking on every tick would keep a wide view for nothing.
        if (wizard.mana <= 0) give_up_wide_view(wizard, view);
    }
    if (wizard.zoom == wizard.zoom_goal) return;
    const float most = per_tick(view.zoom_speed);
    wizard.zoom = bounded(wizard.zoom_goal, wizard.zoom - most, wizard.zoom + most);
}

void walk(Sim sim, Wizard& wizard, const Input& input) {
    Vec2 stride = input.move() * (per_tick(sim.rules(wizard).wizard.speed) * wizard.pace(sim.now()));
    if (wizard.statuses.has(StatusKind::knockback, sim.now())) stride += wizard.push;
    if (sim.content.level().edge == Edge::wall) {
        const Rect room = sim.content.terrain.room_for(wizard.half);
        if (!room.contains(wizard.at + stride)) stride = room.nearest(wizard.at + stride) - wizard.at;
    }
    const Vec2 from = wizard.at;
    wizard.at = sim.ground().slide(from, wizard.half, stride);
    wizard.velocity = wizard.at - from;
}

void shield(Wizard& wizard, const ShieldRules& rules) {
    if (wizard.mana + 1e-4 < rules.mana_required) return;
    wizard.mana = std::max(0., wizard.mana - per_tick(rules.mana_rate));
    wizard.health += per_tick(rules.health_rate);
}

void flow_mana(Wizard& wizard, const Rules& rules) {
    const double change = mana_flow(rules, wizard.zoom) * (1. / ticks_per_second);
    wizard.mana = bounded<double>(wizard.mana + change, 0, rules.wizard.mana);
    if (wizard.mana == 0) give_up_wide_view(wizard, rules.view);
}

void decay_shield(Wizard& wizard, const Rules& rules) {
    if (wizard.health > rules.wizard.health && ++wizard.shield_age >= to_ticks(rules.shield.decay_interval)) {
        wizard.health = std::max(rules.wizard.health, wizard.health - rules.shield.decay);
        wizard.shield_age = 0;
    }
    if (wizard.health <= rules.wizard.health) wizard.shield_age = 0;
}

Tick respawn_time(Sim sim, Wizard& wizard) {
    const Rules& rules = sim.rules(wizard);
    const Match& match = sim.world.match;
    float delay = rules.wizard.respawn_delay;
    if (match.phase != Phase::scripted) {
        if (sim.content.level().mode == Mode::siege)
            delay += rules.siege.respawn_growth * to_seconds(match.clock(sim.now())) / 60;
        else if (--wizard.lives <= 0)
            return never;
    }
    return sim.now() + to_ticks(delay);
}

void die(Sim sim, Wizard& wizard) {
    wizard.alive = false;
    wizard.died_at = sim.now();
    wizard.velocity = {};
    wizard.respawn_at = respawn_time(sim, wizard);
    // The dead pay no mana, so they get no wide view.
    give_up_wide_view(wizard, sim.rules(wizard).view);
    cancel_shots_at(sim.world, wizard.id);
    sim.emit({.kind = EventKind::death,
              .at = wizard.at,
              .unit = wizard.id,
              .team = wizard.team,
              .damage_type = wizard.last_damage});
}

} // namespace

float mana_flow(const Rules& rules, float zoom) {
    const ViewRules& view = rules.view;
    if (zoom >= view.free_zoom) return rules.wizard.mana_regen;
    const float span = view.free_zoom - view.zoom_min;
    const float share = span > 0 ? std::min(1.F, (view.free_zoom - zoom) / span) : 1;
    return -(view.drain_at_free + (view.drain_at_min - view.drain_at_free) * share);
}

void idle_tick(Wizard& wizard, const Rules& rules) {
    zoom(wizard, rules.view, {});
    if (!wizard.alive) return;
    flow_mana(wizard, rules);
    decay_shield(wizard, rules);
}

float fade_of(const WizardBody& wizard, Tick now, const Content& content) {
    if (wizard.alive) return 0;
    const Tick duration = to_ticks(content.rules(wizard.team).wizard.fade_time);
    const Tick elapsed = now - wizard.died_at;
    return elapsed >= duration ? 1 : static_cast<float>(elapsed) / static_cast<float>(duration);
}

void control_wizards(Sim sim, std::span<const Input> inputs) {
    static constexpr Input nothing;
    std::vector<Wizard>& wizards = sim.world.wizards;
    unsigned casters = 0;
    for (std::size_t index = 0; index < wizards.size(); ++index) {
        Wizard& wizard = wizards[index];
        const Input& input = wizard.alive && index < inputs.size() ? inputs[index] : nothing;
        zoom(wizard, sim.rules(wizard).view, input);
        if (!wizard.alive) continue;
        walk(sim, wizard, input);
        if (input.shield) shield(wizard, sim.rules(wizard).shield);
        if (const Vec2 to_aim = input.aim() - wizard.at; &input != &nothing && to_aim != Vec2{}) wizard.facing = to_aim;
        if (input.cast != no_spell) casters |= 1U << index;
    }
    for (; casters != 0; casters &= casters - 1) {
        const int index = std::countr_zero(casters);
        cast(sim, wizards[index], inputs[index].cast, inputs[index].aim());
    }
}

void update_wizards(Sim sim) {
    const bool lethal_edge = sim.content.level().edge == Edge::lethal;
    for (Wizard& wizard : sim.world.wizards) {
        if (wizard.alive) {
            wizard.statuses.expire(sim.now());
            flow_mana(wizard, sim.rules(wizard));
            decay_shield(wizard, sim.rules(wizard));
            if (lethal_edge && !sim.content.terrain.bounds().contains(wizard.at)) {
                wizard.health = 0;
                wizard.last_damage = DamageType::edge;
            }
            if (wizard.health <= 0) die(sim, wizard);
        }
        if (!wizard.alive && sim.now() >= wizard.respawn_at && !sim.world.match.is_decided() && !sim.world.partial) {
            place_wizard(sim, wizard, choose_spawn_point(sim, wizard.team));
            sim.emit({.kind = EventKind::respawn, .at = wizard.at, .unit = wizard.id, .team = wizard.team});
        }
    }
}

void place_wizard(Sim sim, Wizard& wizard, Vec2 at) {
    const Rules& rules = sim.rules(wizard);
    Wizard fresh;
    fresh.id = wizard.id;
    // A new life is a new unit, so whatever hunted the last one lets go.
    ++fresh.id.generation;
    fresh.team = wizard.team;
    fresh.lives = wizard.lives;
    fresh.at = at;
    fresh.half = rules.wizard.half();
    fresh.facing = unit(sim.content.terrain.bounds().centre() - at, {1, 0});
    fresh.health = rules.wizard.health;
    fresh.mana = rules.wizard.mana;
    fresh.zoom = fresh.zoom_goal = bounded(rules.view.zoom_start, rules.view.zoom_min, rules.view.zoom_max);
    wizard = fresh;
}

Wizard& add_wizard(World& world, const Content& content, Team team, Vec2 at) {
    WD_ASSERT(world.wizards.size() < max_wizards);
    Wizard& wizard = world.wizards.emplace_back();
    wizard.id = {UnitKind::wizard, 0, static_cast<std::uint16_t>(world.wizards.size() - 1)};
    wizard.team = team;
    wizard.lives = content.rules(team).match.lives;
    place_wizard({world, content}, wizard, at);
    return wizard;
}

} // namespace wd
