#include "common/sim/sim.hpp"
#include "common/space/shapes.hpp"

namespace wd {
namespace {

template <class Visit> void each_walker_in(Sim sim, const Area& area, const Visit& visit) {
    const auto visit_if_inside = [&](Unit& unit) {
        if (circle_touches(area.at, area.radius, unit.box())) visit(unit);
    };
    for (Wizard& wizard : sim.world.wizards)
        if (wizard.alive && wizard.team != area.team) visit_if_inside(wizard);
    sim.each_minion_near(Rect::around(area.at, area.radius), all_but(area.team), visit_if_inside);
}

void land(Sim sim, const Area& area, const Spell& spell) {
    sim.emit({.kind = EventKind::impact, .at = area.at, .team = area.team, .spell = area.spell, .amount = area.radius});
    if (area.damage > 0 || spell.mana_burn > 0 || spell.knockback > 0)
        each_walker_in(sim, area,
                       [&](Unit& unit) { strike(sim, unit, area, wd::unit(unit.at - area.at, area.direction)); });
    if (area.damage > 0) {
        const Terrain& terrain = sim.content.terrain;
        const bool fells = area.radius >= sim.content.shared().tree.fell_radius;
        sim.ground().each_touching(Rect::around(area.at, area.radius), [&](ObstacleId id, const Rect& box) {
            if (!circle_touches(area.at, area.radius, box)) return;
            if (terrain.is_tree(id) && fells) fell_tree(sim, id, area);
            if (terrain.is_building(id) && sim.world.buildings[id].team != area.team)
                strike(sim, sim.world.buildings[id], area, area.direction);
        });
    }
    if (spell.grow_trees > 0) grow_trees(sim, area);
}

} // namespace

void run_areas(Sim sim) {
    for (const Area& area : sim.world.areas) {
        const Spell& spell = spell_of(area, sim.content);
        if (sim.now() == area.strikes_at) land(sim, area, spell);
        if (sim.now() >= area.strikes_at && sim.now() < area.ends_at)
            each_walker_in(sim, area, [&](Unit& unit) { slow_down(sim, unit, spell.slow, sim.now() + 1); });
    }
    std::erase_if(sim.world.areas, [&](const Area& area) { return sim.now() >= area.ends_at; });
}

} // namespace wd
