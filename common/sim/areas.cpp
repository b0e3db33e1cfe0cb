#include "common/sim/sim.hpp"
#include "common/space/shapes.hpp"

namespace wd {
namespace {

template <class Visit> void each_enemy_in(Sim sim, const Area& area, const Visit& visit) {
    const auto visit_if_inside = [&](Unit& unit) {
        if (circle_touches(area.at, area.radius, unit.box())) visit(unit);
    };
    for (Wizard& wizard : sim.world.wizards)
        if (wizard.alive && wizard.team != area.team) visit_if_inside(wizard);
    sim.each_minion_near(Rect::around(area.at, area.radius), all_but(area.team), visit_if_inside);
}

void land(Sim sim, const Area& area) {
    sim.emit({.kind = EventKind::impact, .at = area.at, .team = area.team, .spell = area.spell, .amount = area.radius});
    if (traits_of(area, sim.content).has(Trigger::hit))
        each_enemy_in(sim, area, [&](Unit& victim) {
            apply_effects(sim, Trigger::hit, {area, &victim, unit(victim.at - area.at, area.direction)});
        });
    if (spell_of(area, sim.content).damage() > 0) {
        const Terrain& terrain = sim.content.terrain;
        const bool fells = area.radius >= sim.content.shared().tree.fell_radius;
        sim.ground().each_touching(Rect::around(area.at, area.radius), [&](ObstacleId id, const Rect& box) {
            if (!circle_touches(area.at, area.radius, box)) return;
            if (terrain.is_tree(id) && fells) fell_tree(sim, id, area);
            if (terrain.is_building(id) && sim.world.buildings[id].team != area.team)
                apply_effects(sim, Trigger::hit, {area, &sim.world.buildings[id], area.direction});
        });
    }
    apply_effects(sim, Trigger::land, {area});
}

} // namespace

void run_areas(Sim sim) {
    for (const Area& area : sim.world.areas) {
        if (sim.now() == area.strikes_at) land(sim, area);
        if (sim.now() >= area.strikes_at && sim.now() < area.ends_at)
            each_enemy_in(sim, area, [&](Unit& victim) {
                apply_effects(sim, Trigger::linger, {area, &victim, {}, sim.now() + 1});
            });
    }
    std::erase_if(sim.world.areas, [&](const Area& area) { return sim.now() >= area.ends_at; });
}

} // namespace wd
