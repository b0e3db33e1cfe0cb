#include "common/sim/view.hpp"

#include "common/sim/sim.hpp"

namespace wd {
namespace {

template <class From, class To, class Test> void copy_seen(const From& all, std::vector<To>& seen, const Test& test) {
    seen.clear();
    for (const auto& item : all)
        if (test(item)) seen.push_back(item);
}

template <class T> const Unit* find_in(const std::vector<T>& units, UnitId id) {
    // In a view of everything, each building is at its own index.
    if (id.index < units.size() && units[id.index].id == id) return &units[id.index];
    for (const T& unit : units)
        if (unit.id == id) return &unit;
    return nullptr;
}

} // namespace

const Unit* View::find(UnitId id) const {
    if (id.kind == UnitKind::minion) return find_in(minions, id);
    if (id.kind == UnitKind::building) return find_in(buildings, id);
    const Unit* const own = find_in(allies, id);
    return own != nullptr ? own : find_in(enemies, id);
}

std::vector<Rect> sight_of(const View& view, const Content& content) {
    std::vector<Rect> rects;
    if (view.team != Team::neutral)
        for (const Wizard& wizard : view.allies) rects.push_back(sight_of(wizard, content));
    return rects;
}

void observe(const World& world, const Content& content, Team team, View& view, const FallenSet& known, float margin) {
    const Sight sight(world.wizards, team, content, margin);
    const auto is_ally = [&](const Wizard& wizard) { return wizard.team == team || team == Team::neutral; };
    const auto sees_spell = [&](const SpellInstance& instance) {
        return sight.sees(Rect::around(instance.at, instance.radius));
    };
    view.team = team;
    view.tick = world.tick;
    view.match = world.match;
    copy_seen(world.wizards, view.allies, is_ally);
    copy_seen(world.wizards, view.enemies,
              [&](const Wizard& wizard) { return !is_ally(wizard) && sight.sees(wizard.box()); });
    copy_seen(world.minions, view.minions,
              [&](const Minion& minion) { return minion.alive && sight.sees(minion.box()); });
    copy_seen(world.buildings, view.buildings, [&](const Building& building) { return sight.sees(building.box()); });
    copy_seen(world.balls, view.balls, sees_spell);
    copy_seen(world.areas, view.areas, sees_spell);
    copy_seen(world.shots, view.shots, [&](const Shot& shot) { return sight.sees(shot.at); });
    copy_seen(world.grown, view.grown, [&](const GrownTree& tree) { return sight.sees(tree.box); });
    view.fallen.clear();
    world.fallen.each_missing_from(known, [&](ObstacleId id) {
        if (sight.sees(content.terrain.box(id))) view.fallen.push_back(id);
    });
    copy_seen(world.events, view.events, [&](const Event& event) { return sight.sees(event.at); });
}

World world_from(const View& view, const FogMemory& fog_memory, const Content& content) {
    World world;
    const Sim sim{world, content};
    world.tick = view.tick;
    world.match = view.match;
    world.partial = true;
    world.balls = view.balls;
    world.areas = view.areas;
    world.shots = view.shots;
    world.grown = view.grown;
    world.fallen = fog_memory.fallen();
    for (const ObstacleId id : view.fallen) world.fallen.insert(id);

    spawn_buildings(sim);
    for (Building& building : world.buildings) building.alive = !world.fallen.contains(building.id.index);
    for (const Building& building : view.buildings) world.buildings[building.id.index] = building;

    // The unseen are dead for good.
    world.wizards.resize(max_wizards);
    for (Wizard& wizard : world.wizards) wizard.alive = false;
    for (const WizardBody& body : view.enemies) static_cast<WizardBody&>(world.wizards[body.id.index]) = body;
    for (const Wizard& wizard : view.allies) world.wizards[wizard.id.index] = wizard;

    Minion absent;
    absent.alive = false;
    for (const MinionBody& body : view.minions) {
        if (body.id.index >= world.minions.size()) world.minions.resize(body.id.index + 1U, absent);
        Minion& minion = world.minions[body.id.index] = Minion{body};
        minion.kind = MinionKind::dummy;
        minion.velocity = {};
    }
    world.routes.resize(world.minions.size());
    index_crowd(sim);
    return world;
}

} // namespace wd
