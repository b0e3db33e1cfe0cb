#pragma once

#include "common/gfx/ground_cache.hpp"
#include "common/gfx/scene.hpp"
#include "common/gfx/splat_map.hpp"

#include <array>

namespace wd {

class Window;

/// Draws a scene straight into the window, under whatever ImGui draws.
class Renderer {
public:
    explicit Renderer(const Window& window);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(const Scene& scene, const Camera& camera);

    /// A picture of the whole level, upside down. It renders in the window's corner, so call it first in a frame.
    void render_thumbnail(const Content& content, Vec2 size, Texture& picture);

private:
    void set_viewport(const Rect& viewport) const;
    void begin(const Program& program, const Scene& scene, const Camera& camera) const;
    void draw_quads(const Program& program, std::span<const Rect> areas) const;
    void draw_ground(const Scene& scene, const Camera& camera);
    void draw_overview(const Scene& scene, const Camera& camera);
    void draw_fog(const Scene& scene, const Camera& camera) const;

    const Window& window_;
    Program cache_program_{"ground.vert", "ground.frag", "CACHE"};
    Program inland_program_{"ground.vert", "ground.frag", "INLAND"};
    Program coast_program_{"ground.vert", "ground.frag", "COAST"};
    Program overview_program_{"ground.vert", "overview.frag"};
    Program fog_program_{"ground.vert", "fog.frag"};
    /// Indexed by `SpriteShader`.
    std::array<Program, 4> sprite_programs_{{{"sprite.vert", "sprite.frag", "SOFT"},
                                             {"sprite.vert", "sprite.frag", "STONE"},
                                             {"sprite.vert", "sprite.frag", "TEXTURED"},
                                             {"sprite.vert", "sprite.frag", "PROCEDURAL"}}};
    Texture atlas_;
    Texture noise_;
    SplatMap splat_map_;
    GroundCache ground_cache_;
    Texture overview_;
    std::weak_ptr<const Content> overview_of_;
    SpriteBatch batch_;
    unsigned no_vertices_ = 0;
};

} // namespace wd
