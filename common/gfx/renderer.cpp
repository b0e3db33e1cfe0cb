#include "common/gfx/renderer.hpp"

#include "common/gfx/effects.hpp"
#include "common/gfx/textures.hpp"
#include "common/gfx/window.hpp"

#include <glad/gl.h>

namespace wd {
namespace {

constexpr int atlas_unit = 1;
constexpr int noise_unit = 2;
constexpr int overview_unit = 3;
constexpr int splat_unit = 4;
constexpr int cache_unit = 5;
/// No beach or wall reaches farther into the arena.
constexpr float coast_depth = 56;

/// With more obstacles than about this on the screen, each is a few pixels, and one cached texture replaces them.
constexpr float max_sprites = 2500;

bool is_too_crowded(const Terrain& terrain, const Camera& camera) {
    const Vec2 shown = upper({0, 0}, camera.visible().clipped(terrain.bounds()).size() / terrain.bounds().size());
    return camera.scale < 0.3F && shown.x * shown.y * static_cast<float>(terrain.first_grown()) > max_sprites;
}

} // namespace

Renderer::Renderer(const Window& window) : window_(window) {
    load_atlas(atlas_);
    make_noise(noise_);

    glGenVertexArrays(1, &no_vertices_);
}

Renderer::~Renderer() { glDeleteVertexArrays(1, &no_vertices_); }

void Renderer::set_viewport(const Rect& viewport) const {
    // OpenGL counts from the bottom.
    const glm::ivec2 corner = Vec2{viewport.low.x, window_.size().y - viewport.high.y} * window_.density();
    const glm::ivec2 size = upper({0, 0}, viewport.size() * window_.density());
    glViewport(corner.x, corner.y, size.x, size.y);
}

void Renderer::begin(const Program& program, const Scene& scene, const Camera& camera) const {
    program.use();
    program.set("camera_centre", camera.centre);
    program.set("camera_half", camera.visible().size() * 0.5F);
    program.set("pixel", 1 / camera.scale);
    program.set("time", scene.ambient_time());
    program.set("arena", scene.content.terrain.bounds().size());
    program.set("atlas", atlas_unit);
    program.set("noise", noise_unit);
    atlas_.bind(atlas_unit);
    noise_.bind(noise_unit);
}

void Renderer::draw_quads(const Program& program, std::span<const Rect> areas) const {
    if (areas.empty()) return;
    program.set("areas", areas);
    glBindVertexArray(no_vertices_);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(areas.size()));
}

void Renderer::draw_ground(const Scene& scene, const Camera& camera) {
    if (splat_map_.update(scene.content)) ground_cache_.invalidate();
    splat_map_.texture().bind(splat_unit);
    const auto draw = [&](const Program& program, const Camera& through, std::span<const Rect> areas) {
        begin(program, scene, through);
        program.set("splat", splat_unit);
        program.set("cache", cache_unit);
        program.set("period", ground_cache_.period());
        program.set("lethal_edge", static_cast<int>(scene.content.level().edge == Edge::lethal));
        draw_quads(program, areas);
    };

    const Rect all = camera.visible();
    const Rect room = scene.content.terrain.room_for(Vec2(coast_depth));
    const Rect inland{all.nearest(room.low), all.nearest(room.high)};
    const float density = window_.density();
    ground_cache_.cover(inland, camera.viewport.size() * density, camera.scale * density,
                        [&](const Camera& cache, std::span<const Rect> areas) { draw(cache_program_, cache, areas); });
    ground_cache_.texture().bind(cache_unit);

    set_viewport(camera.viewport);
    draw(inland_program_, camera, {&inland, 1});
    draw(coast_program_, camera, border_between(all, inland));
}

void Renderer::draw_overview(const Scene& scene, const Camera& camera) {
    const Terrain& terrain = scene.content.terrain;
    if (overview_of_.lock().get() != &scene.content) {
        make_overview(overview_, terrain, scene.hidden != nullptr ? *scene.hidden : FallenSet{}, 1536);
        overview_of_ = scene.content.weak_from_this();
    }
    begin(overview_program_, scene, camera);
    overview_program_.set("overview", overview_unit);
    overview_.bind(overview_unit);
    draw_quads(overview_program_, {&terrain.bounds(), 1});
}

void Renderer::draw_fog(const Scene& scene, const Camera& camera) const {
    const Rect visible = camera.visible();
    const Vec2 centre = scene.content.terrain.bounds().centre();
    const std::optional<float> storm = storm_radius(scene.view.match, scene.view.tick, scene.content);
    const bool stormy = storm && length(upper(centre - visible.low, visible.high - centre)) > *storm - 40;
    const auto covers = [&](const Rect& sight) { return visible.clipped(sight.grown(1 / camera.scale)) == visible; };
    if (!stormy && (scene.sight.empty() || std::ranges::any_of(scene.sight, covers))) return;
    begin(fog_program_, scene, camera);
    fog_program_.set("sight", scene.sight);
    fog_program_.set("sight_count", static_cast<int>(scene.sight.size()));
    fog_program_.set("storm", centre, storm.value_or(-1));
    draw_quads(fog_program_, {&visible, 1});
}

void Renderer::draw(const Scene& scene, const Camera& camera) {
    const Canvas canvas{scene, camera, batch_};
    glDisable(GL_BLEND);
    draw_ground(scene, camera);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (is_too_crowded(scene.content.terrain, camera)) {
        draw_overview(scene, camera);
    } else {
        paint_scenery(canvas, splat_map_);
        paint_trees_and_rocks(canvas);
    }
    paint_units(canvas);
    paint_spells(canvas);
    if (scene.effects != nullptr) scene.effects->paint(canvas);
    batch_.flush(
        [&](SpriteShader shader) { begin(sprite_programs_[static_cast<std::size_t>(shader)], scene, camera); });
    draw_fog(scene, camera);
}

void Renderer::render_thumbnail(const Content& content, Vec2 size, Texture& picture) {
    const World world = empty_world(content);
    View view;
    observe(world, content, Team::neutral, view);
    Camera camera{{{0, window_.size().y - size.y}, {size.x, window_.size().y}}};
    camera.frame(content.terrain.bounds().grown(90));
    draw({content, view, world.fallen}, camera);
    const glm::ivec2 pixels = size * window_.density();
    picture.copy_window(pixels.x, pixels.y);
}

} // namespace wd
