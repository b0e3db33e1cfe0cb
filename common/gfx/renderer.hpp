#pragma once

#include "common/gfx/ground_paint.hpp"
#include "common/gfx/ground_sheet.hpp"
#include "common/gfx/scene.hpp"

#include <array>

namespace wd {

/// Draws a scene straight into the window, under whatever ImGui draws.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(const Scene& scene, const Camera& camera);

    /// A picture of the whole level, upside down. It draws in the window's corner, so call it first in a frame.
    void portray(const Content& content, Vec2 size, Texture& picture);

private:
    void begin(const Program& program, const Scene& scene, const Camera& camera) const;
    void cover(const Program& program, std::span<const Rect> areas) const;
    void draw_ground(const Scene& scene, const Camera& camera);
    void draw_overview(const Scene& scene, const Camera& camera);
    void draw_veil(const Scene& scene, const Camera& camera) const;

    Program sheet_painter_{"ground.vert", "ground.frag", "SHEET"};
    Program inland_{"ground.vert", "ground.frag", "INLAND"};
    Program coast_{"ground.vert", "ground.frag", "COAST"};
    Program far_{"ground.vert", "overview.frag"};
    Program veil_{"ground.vert", "veil.frag"};
    /// By finish.
    std::array<Program, 4> sprites_{{{"sprite.vert", "sprite.frag", "SOFT"},
                                     {"sprite.vert", "sprite.frag", "STONE"},
                                     {"sprite.vert", "sprite.frag", "PICTURED"},
                                     {"sprite.vert", "sprite.frag", "DRAWN"}}};
    Texture atlas_;
    Texture noise_;
    GroundPaint paint_;
    GroundSheet sheet_;
    Texture overview_;
    std::weak_ptr<const Content> overview_of_;
    SpriteBatch batch_;
    unsigned no_vertices_ = 0;
};

} // namespace wd
