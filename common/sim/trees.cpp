#include "common/sim/arena.hpp"

// A tree that is hit stands until the upkeep, so that every ball of that tick meets it, whichever is stored first.
namespace wd {
namespace {

bool is_occupied(Arena arena, const Rect& box) {
    const Rect near = box.grown(1);
    bool occupied = false;
    for (const Wizard& wizard : arena.world.wizards) occupied |= wizard.alive && wizard.box().touches(near);
    arena.each_minion_near(near, every_team, [&](const Minion& minion) { occupied |= minion.box().touches(near); });
    // Not the grown trees, so that two thickets of one tick do not depend on which grew first.
    return occupied || !Ground{arena.content.terrain, arena.world.fallen, {}}.is_empty(box);
}

} // namespace

void fell_tree(Arena arena, ObstacleId id, const Casting& cause) {
    World& world = arena.world;
    const Terrain& terrain = arena.content.terrain;
    Vec2 at{};
    if (id >= terrain.first_grown()) {
        GrownTree& tree = world.grown[id - terrain.first_grown()];
        if (tree.withers_at <= arena.now()) return;
        tree.withers_at = arena.now();
        at = tree.box.centre();
    } else {
        if (std::ranges::find(world.falling, id) != world.falling.end()) return;
        world.falling.push_back(id);
        at = terrain.box(id).centre();
    }
    arena.emit({.kind = EventKind::tree_felled,
                .at = at,
                .source = world.wizards[cause.owner].id,
                .team = cause.team,
                .spell = cause.spell});
}

void grow_trees(Arena arena, const Casting& casting) {
    World& world = arena.world;
    const Spell& spell = spell_of(casting, arena.content);
    const Vec2 half = arena.content.shared().tree.half();
    auto standing = static_cast<std::size_t>(std::ranges::count(world.grown, casting.team, &GrownTree::team));

    Vec2 direction = casting.direction;
    for (int index = 0; index < spell.grow_trees && standing < max_grown_trees_per_team; ++index) {
        const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(spell.grow_trees);
        const Rect box = Rect::around(casting.at + direction * (casting.radius * std::sqrt(share)), half);
        direction = rotated(direction, golden_turn);
        if (!arena.content.terrain.bounds().contains(box.centre()) || is_occupied(arena, box)) continue;
        world.grown.push_back({box, arena.now(), arena.now() + to_ticks(spell.duration), casting.team});
        ++standing;
    }
    // They chose their strides before these trees stood.
    const float stride = arena.content.minion_step * decision_interval;
    arena.each_minion_near(Rect::around(casting.at, casting.radius).grown(half + stride), every_team,
                           [](Minion& minion) { minion.hemmed_in = true; });
}

void clear_trees(Arena arena) {
    for (const ObstacleId id : arena.world.falling) arena.world.fallen.insert(id);
    arena.world.falling.clear();
    std::erase_if(arena.world.grown, [&](const GrownTree& tree) { return tree.withers_at <= arena.now(); });
}

} // namespace wd
