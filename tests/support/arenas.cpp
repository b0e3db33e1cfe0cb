#include "tests/support/arenas.hpp"

#include "tests/support/stage.hpp"

namespace wd {
namespace {

void add_wall(Level& level, Vec2 centre, bool upright, Walls walls) {
    if (walls == Walls::rocks) {
        level.rocks.push_back({centre.x, centre.y, upright ? 20 : maze_cell + 20, upright ? maze_cell + 20 : 20});
        return;
    }
    const int gaps = upright ? 3 : 6;
    for (int index = 0; index <= gaps; ++index) {
        const float along = maze_cell * (static_cast<float>(index) / static_cast<float>(gaps) - 0.5F);
        const Tree tree{centre.x + (upright ? 0 : along), centre.y + (upright ? along : 0)};
        if (std::ranges::find(level.trees, tree) == level.trees.end()) level.trees.push_back(tree);
    }
}

} // namespace

Pack make_maze(std::uint64_t seed, int cells, Walls walls) {
    Pack pack = open_field("standard");
    Level& level = pack.level;
    level.width = level.height = maze_cell * static_cast<float>(cells);
    level.spawn_zones = {{Team::one, maze_cell / 2, maze_cell / 2, 40, 40},
                         {Team::two, level.width - maze_cell / 2, level.height - maze_cell / 2, 40, 40}};

    // Kruskal's method: knock down walls at random, unless both sides are joined already.
    Random random(seed);
    std::vector<std::pair<int, bool>> candidates;
    std::vector<int> region(static_cast<std::size_t>(cells) * cells);
    for (int cell = 0; cell < cells * cells; ++cell) {
        region[cell] = cell;
        if (cell % cells + 1 < cells) candidates.emplace_back(cell, true);
        if (cell / cells + 1 < cells) candidates.emplace_back(cell, false);
    }
    while (!candidates.empty()) {
        std::swap(candidates[random.below(static_cast<int>(candidates.size()))], candidates.back());
        const auto [cell, upright] = candidates.back();
        candidates.pop_back();
        const int one = region[cell];
        const int other = region[cell + (upright ? 1 : cells)];
        if (one != other)
            std::ranges::replace(region, one, other);
        else
            add_wall(level, (Vec2{cell % cells, cell / cells} + (upright ? Vec2{1, 0.5F} : Vec2{0.5F, 1})) * maze_cell,
                     upright, walls);
    }
    return pack;
}

void seal(Level& level, Vec2 centre, float half) {
    for (const float side : {-half, half}) {
        level.rocks.push_back({centre.x + side, centre.y, 20, 2 * half + 20});
        level.rocks.push_back({centre.x, centre.y + side, 2 * half + 20, 20});
    }
}

Pack make_thicket(std::uint64_t seed) {
    Pack pack = open_field("standard");
    Random random(seed);
    const auto spot = [&] { return random.point_in({{450, 0}, {1550, 2000}}); };
    for (int count = 0; count < 170; ++count) {
        const Vec2 at = spot();
        if (count % 10 == 0)
            pack.level.rocks.push_back({at.x, at.y, random.between(20, 200), random.between(20, 200)});
        else
            pack.level.trees.push_back({at.x, at.y});
    }
    for (int count = 0; count < 3; ++count) seal(pack.level, spot(), 70);
    return pack;
}

Pack make_lopsided() {
    Pack pack = shipped("crossing");
    pack.level.name = "Lopsided";
    pack.level.symmetry = Symmetry::none;
    pack.level.turrets.insert(pack.level.turrets.begin(), {"bastion", Team::one, 1000, 700});
    return pack;
}

Pack make_large_level(std::uint64_t seed, int objects) {
    Pack pack = open_field("standard");
    Level& level = pack.level;
    level.width = level.height = std::max(2000.F, 64 * std::ceil(std::sqrt(static_cast<float>(objects))));
    Random random(seed);
    for (int count = 0; count < objects; ++count) {
        const Vec2 spot = random.point_in(level.bounds().grown(-100));
        const Vec2 at{std::round(spot.x), std::round(spot.y)};
        if (count % 4 == 0)
            level.rocks.push_back({at.x, at.y, 24, 24});
        else
            level.trees.push_back({at.x, at.y});
    }
    return pack;
}

} // namespace wd
