#include "common/sim/arena.hpp"
#include "common/space/shapes.hpp"

namespace wd {
namespace {

template <class Visit> void each_walker_in(Arena arena, const Area& area, const Visit& visit) {
    const auto visit_if_inside = [&](Unit& unit) {
        if (circle_touches(area.at, area.radius, unit.box())) visit(unit);
    };
    for (Wizard& wizard : arena.world.wizards)
        if (wizard.alive && wizard.team != area.team) visit_if_inside(wizard);
    arena.each_minion_near(Rect::around(area.at, area.radius), all_but(area.team), visit_if_inside);
}

void land(Arena arena, const Area& area, const Spell& spell) {
    arena.emit(
        {.kind = EventKind::impact, .at = area.at, .team = area.team, .spell = area.spell, .amount = area.radius});
    if (area.damage > 0 || spell.mana_burn > 0 || spell.knockback > 0)
        each_walker_in(arena, area,
                       [&](Unit& unit) { strike(arena, unit, area, wd::unit(unit.at - area.at, area.direction)); });
    if (area.damage > 0) {
        const Terrain& terrain = arena.content.terrain;
        const bool fells = area.radius >= arena.content.shared().tree.fell_radius;
        arena.ground().each_touching(Rect::around(area.at, area.radius), [&](ObstacleId id, const Rect& box) {
            if (!circle_touches(area.at, area.radius, box)) return;
            if (terrain.is_tree(id) && fells) fell_tree(arena, id, area);
            if (terrain.is_building(id) && arena.world.buildings[id].team != area.team)
                strike(arena, arena.world.buildings[id], area, area.direction);
        });
    }
    if (spell.grow_trees > 0) grow_trees(arena, area);
}

} // namespace

void run_areas(Arena arena) {
    for (const Area& area : arena.world.areas) {
        const Spell& spell = spell_of(area, arena.content);
        if (arena.now() == area.strikes_at) land(arena, area, spell);
        if (arena.now() >= area.strikes_at && arena.now() < area.ends_at)
            each_walker_in(arena, area, [&](Unit& unit) { slow_down(arena, unit, spell.slow, arena.now() + 1); });
    }
    std::erase_if(arena.world.areas, [&](const Area& area) { return arena.now() >= area.ends_at; });
}

} // namespace wd
