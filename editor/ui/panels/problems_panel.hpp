#pragma once

#include "editor/ui/viewport/viewport.hpp"

namespace wd {

/// Lists the level's errors and warnings. A click goes to the object that one is about.
void draw_problems(Document& document, Viewport& viewport);

} // namespace wd
