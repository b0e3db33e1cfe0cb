#pragma once

#include "common/gfx/gl.hpp"
#include "common/gfx/scene.hpp"

namespace wd {

/// Draws a scene straight into the window, under whatever ImGui draws, in at most three calls.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    void draw(const Scene& scene, const Camera& camera);

private:
    void begin(const Program& program, const Scene& scene, const Camera& camera) const;
    bool draw_ground(const Scene& scene, const Camera& camera);
    void draw_veil(const Scene& scene, const Camera& camera) const;
    void cover_viewport() const;

    Program ground_{"screen.vert", "ground.frag"};
    Program sprites_{"sprite.vert", "sprite.frag"};
    Program veil_{"screen.vert", "veil.frag"};
    Texture atlas_;
    Texture noise_;
    Texture overview_;
    std::weak_ptr<const Content> overview_of_;
    SpriteBatch batch_;
    unsigned no_vertices_ = 0;
};

} // namespace wd
