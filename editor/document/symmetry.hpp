#pragma once

#include "editor/document/objects.hpp"

namespace wd {

/// The point's image under the level's symmetry.
Vec2 mirrored(Vec2 point, const Level& level);

/// Repeats on the other side whatever turned `before` into `after`, with the teams swapped. Objects have no ids, so a
/// twin is whatever stands at an object's image. Where an edit touched both twins, the one nearer to `lead` wins.
void mirror_edit(const Level& before, Level& after, Vec2 lead);

/// Gives every object that has no twin one.
void complete_symmetry(Level& level);

} // namespace wd
