#pragma once

#include "editor/document/objects.hpp"

// Finding objects by place. Hidden and locked ones cannot be picked.
namespace wd {

/// Those within `pick_radius` of the point, the smallest first.
std::vector<ObjectRef> objects_at(const Level& level, const Setup& setup, Vec2 point, float pick_radius);

/// Those that touch the box. A backdrop, such as a spawn zone, must be wholly inside it.
Selection objects_in(const Level& level, const Setup& setup, const Rect& box);

Selection all_objects(const Level& level);

struct Snapping {
    float grid = 0;  ///< Its spacing, or 0 for none.
    float reach = 0; ///< How near another object's edge or centre must be to attract, or 0 for none.
};

struct Snap {
    Vec2 offset{};
    std::array<std::optional<float>, 2> guides; ///< The x and the y of what it snapped to, if that was an object.
};

/// How far to move `box` for it to line up with a nearby object or the arena, or else for its centre to be on the grid.
Snap snap(const Level& level, const Setup& setup, const Rect& box, const Selection& ignored, Snapping snapping);

} // namespace wd
