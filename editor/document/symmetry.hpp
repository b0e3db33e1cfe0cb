#pragma once

#include "editor/document/objects.hpp"

namespace wd {

/// The point's image under the level's symmetry.
Vec2 mirrored(Vec2 point, const Level& level);

/// Repeats on the other side whatever turned `before` into `after`, with the teams swapped. Both must have ids; new
/// twins get none. Files do not link twins, so a twin is whatever stands at an object's image. A locked twin stays as
/// it is. Where an edit touched both twins, the one nearer to `lead` wins.
void mirror_edit(const Level& before, Level& after, Vec2 lead);

/// The object itself if it is its own image, and nothing if it has no twin or the level no symmetry.
std::optional<ObjectRef> twin_of(const Level& level, ObjectRef object);

/// What objects keep their distance from when the arena's size changes. Twins stay twins with either.
enum class ResizeAnchor : std::uint8_t {
    edges, ///< The top and the left. Where the symmetry flips an axis, each half keeps to its own edge.
    middle,
};

void resize_arena(Level& level, Vec2 size, ResizeAnchor anchor);

/// Resizes made one after another all start from the level before the first. Objects that a narrow arena took across
/// the middle thus come back with the old size.
class ArenaResizer {
public:
    void resize(Level& level, Vec2 size, ResizeAnchor anchor);

private:
    Level original_;
    Level previous_; ///< What the last call was given: each frame of a gesture starts from it again.
    Level result_;
    std::optional<ResizeAnchor> anchor_;
};

/// Gives every object that has no twin one.
void complete_symmetry(Level& level);

} // namespace wd
