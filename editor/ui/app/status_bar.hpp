#pragma once

#include "editor/ui/app/hosting.hpp"
#include "editor/ui/viewport/viewport.hpp"

namespace wd {

/// The last message or the tool's help, then figures, then whether the level has problems. `hosting` may be null.
void draw_status_bar(const UiContext& ui, const Viewport& viewport, const Hosting* hosting);

} // namespace wd
