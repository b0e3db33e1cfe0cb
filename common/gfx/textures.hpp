#pragma once

#include "common/gfx/gl.hpp"
#include "common/space/terrain.hpp"

// The textures that the renderer loads or makes.
namespace wd {

void load_atlas(Texture& texture);

/// Tiling noise, from coarse in red to fine in alpha.
void make_noise(Texture& texture);

/// The whole arena's trees and rocks as dots, for a far view and for maps. It is at most `longest_side` pixels.
void make_overview(Texture& texture, const Terrain& terrain, const FallenSet& absent, int longest_side,
                   std::uint32_t background = 0);

} // namespace wd
