#include "common/space/terrain.hpp"

namespace wd {
namespace {

std::vector<Rect> obstacle_boxes(const Setup& setup) {
    const Level& level = setup.level;
    std::vector<Rect> boxes;
    boxes.reserve(count_objects(level));
    for (const Turret& turret : level.turrets) boxes.push_back(bounds_of(turret, setup));
    for (const Core& core : level.cores) boxes.push_back(bounds_of(core, setup));
    for (const Tree& tree : level.trees) boxes.push_back(bounds_of(tree, setup));
    for (const Rock& rock : level.rocks) boxes.push_back(box_of(rock));
    return boxes;
}

} // namespace

Terrain::Terrain(const Setup& setup)
    : bounds_(setup.level.bounds()),
      first_tree_(static_cast<ObstacleId>(setup.level.turrets.size() + setup.level.cores.size())),
      first_rock_(first_tree_ + static_cast<ObstacleId>(setup.level.trees.size())), grid_(obstacle_boxes(setup)) {}

} // namespace wd
