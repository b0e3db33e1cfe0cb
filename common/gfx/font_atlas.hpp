#pragma once

#include "common/gfx/theme.hpp"

namespace wd {

class GlyphCache;

/// Builds ImGui's font texture with Latin-1 and the icons, and leaves all other characters to the cache. `density` is
/// the screen's pixels to one of the window's. Call it between frames.
Fonts load_fonts(float scale, float density, GlyphCache& cache);

} // namespace wd
