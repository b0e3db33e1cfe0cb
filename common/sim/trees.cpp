#include "common/sim/sim.hpp"

// A tree that is hit stands until the upkeep, so that every ball of that tick meets it, whichever is stored first.
namespace wd {
namespace {

bool is_occupied(Sim sim, const Rect& box) {
    const Rect near = box.grown(1);
    bool occupied = false;
    for (const Wizard& wizard : sim.world.wizards) occupied |= wizard.alive && wizard.box().touches(near);
    sim.each_minion_near(near, every_team, [&](const Minion& minion) { occupied |= minion.box().touches(near); });
    // Not the grown trees, so that two thickets of one tick do not depend on which grew first.
    return occupied || !Ground{sim.content.terrain, sim.world.fallen, {}}.is_empty(box);
}

} // namespace

void fell_tree(Sim sim, ObstacleId id, const SpellInstance& cause) {
    World& world = sim.world;
    const Terrain& terrain = sim.content.terrain;
    WD_ASSERT(terrain.is_tree(id));
    Vec2 at{};
    if (id >= terrain.first_grown()) {
        GrownTree& tree = world.grown[id - terrain.first_grown()];
        if (tree.withers_at <= sim.now()) return;
        tree.withers_at = sim.now();
        at = tree.box.centre();
    } else {
        if (std::ranges::find(world.falling, id) != world.falling.end()) return;
        world.falling.push_back(id);
        at = terrain.box(id).centre();
    }
    sim.emit({.kind = EventKind::tree_felled,
              .at = at,
              .source = world.wizards[cause.owner].id,
              .team = cause.team,
              .spell = cause.spell});
}

void grow_trees(Sim sim, const SpellInstance& instance) {
    World& world = sim.world;
    const Spell& spell = spell_of(instance, sim.content);
    const Vec2 half = sim.content.shared().tree.half();
    auto standing = static_cast<std::size_t>(std::ranges::count(world.grown, instance.team, &GrownTree::team));

    Vec2 direction = instance.direction;
    for (int index = 0; index < spell.grow_trees && standing < max_grown_trees_per_team; ++index) {
        const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(spell.grow_trees);
        const Rect box = Rect::around(instance.at + direction * (instance.radius * std::sqrt(share)), half);
        direction = rotated(direction, golden_turn);
        if (!sim.content.terrain.bounds().contains(box.centre()) || is_occupied(sim, box)) continue;
        world.grown.push_back({sim.now(), box, sim.now() + to_ticks(spell.duration), instance.team});
        ++standing;
    }
    // They chose their strides before these trees stood.
    const float stride = sim.content.minion_step * decision_interval;
    sim.each_minion_near(Rect::around(instance.at, instance.radius).grown(half + stride), every_team,
                         [](Minion& minion) { minion.near_obstacle = true; });
}

void clear_trees(Sim sim) {
    for (const ObstacleId id : sim.world.falling) sim.world.fallen.insert(id);
    sim.world.falling.clear();
    std::erase_if(sim.world.grown, [&](const GrownTree& tree) { return tree.withers_at <= sim.now(); });
}

} // namespace wd
