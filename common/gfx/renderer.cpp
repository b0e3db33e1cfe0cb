#include "common/gfx/renderer.hpp"

#include "common/gfx/effects.hpp"
#include "common/gfx/textures.hpp"

#include <glad/gl.h>

namespace wd {
namespace {

constexpr int atlas_unit = 1;
constexpr int noise_unit = 2;
constexpr int overview_unit = 3;

/// With more obstacles than about this on the screen, each is a few pixels, and one cached picture stands for them.
constexpr float most_sprites = 2500;

bool is_too_crowded(const Terrain& terrain, const Camera& camera) {
    const Vec2 shown = upper({0, 0}, camera.visible().clipped(terrain.bounds()).size() / terrain.bounds().size());
    return camera.scale < 0.3F && shown.x * shown.y * static_cast<float>(terrain.first_grown()) > most_sprites;
}

void set_viewport(const Rect& viewport) {
    const ImGuiIO& io = ImGui::GetIO();
    const Vec2 density = vec(io.DisplayFramebufferScale);
    const Vec2 corner = Vec2{viewport.low.x, io.DisplaySize.y - viewport.high.y} * density;
    const Vec2 size = upper({0, 0}, viewport.size() * density);
    glViewport(static_cast<GLint>(corner.x), static_cast<GLint>(corner.y), static_cast<GLsizei>(size.x),
               static_cast<GLsizei>(size.y));
}

} // namespace

Renderer::Renderer() {
    load_atlas(atlas_);
    make_noise(noise_);
    overview_.fill(1, 1, std::array{0U}, false);
    glGenVertexArrays(1, &no_vertices_);
}

Renderer::~Renderer() { glDeleteVertexArrays(1, &no_vertices_); }

void Renderer::begin(const Program& program, const Scene& scene, const Camera& camera) const {
    program.use();
    program.set("camera_centre", camera.centre);
    program.set("camera_half", camera.visible().size() * 0.5F);
    program.set("pixel", 1 / camera.scale);
    program.set("time", scene.time);
    program.set("atlas", atlas_unit);
    program.set("noise", noise_unit);
    atlas_.bind(atlas_unit);
    noise_.bind(noise_unit);
}

void Renderer::cover_viewport() const {
    glBindVertexArray(no_vertices_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/// Returns whether it drew the trees and rocks too.
bool Renderer::draw_ground(const Scene& scene, const Camera& camera) {
    const Terrain& terrain = scene.content.terrain;
    const bool from_afar = is_too_crowded(terrain, camera);
    if (from_afar && overview_of_.lock().get() != &scene.content) {
        make_overview(overview_, terrain, scene.hidden != nullptr ? *scene.hidden : FallenSet{}, 1536);
        overview_of_ = scene.content.weak_from_this();
    }
    begin(ground_, scene, camera);
    ground_.set("overview", overview_unit);
    ground_.set("use_overview", static_cast<int>(from_afar));
    ground_.set("lethal_edge", static_cast<int>(scene.content.level().edge == Edge::lethal));
    ground_.set("arena", terrain.bounds().size());
    overview_.bind(overview_unit);
    glDisable(GL_BLEND);
    cover_viewport();
    return from_afar;
}

void Renderer::draw_veil(const Scene& scene, const Camera& camera) const {
    const Rect visible = camera.visible();
    const Vec2 centre = scene.content.terrain.bounds().centre();
    const std::optional<float> storm = storm_radius(scene.view.match, scene.view.tick, scene.content);
    const bool stormy = storm && length(upper(centre - visible.low, visible.high - centre)) > *storm - 40;
    const auto covers = [&](const Rect& sight) { return visible.clipped(sight.grown(1 / camera.scale)) == visible; };
    if (!stormy && (scene.sight.empty() || std::ranges::any_of(scene.sight, covers))) return;
    begin(veil_, scene, camera);
    veil_.set("sight", scene.sight);
    veil_.set("sight_count", static_cast<int>(scene.sight.size()));
    veil_.set("storm", centre, storm.value_or(-1));
    cover_viewport();
}

void Renderer::draw(const Scene& scene, const Camera& camera) {
    set_viewport(camera.viewport);
    const Canvas canvas{scene, camera, batch_};
    const bool from_afar = draw_ground(scene, camera);
    paint_lanes(canvas);
    if (!from_afar) paint_trees_and_rocks(canvas);
    paint_units(canvas);
    paint_spells(canvas);
    if (scene.effects != nullptr) scene.effects->paint(canvas);

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    begin(sprites_, scene, camera);
    batch_.flush();
    draw_veil(scene, camera);
}

} // namespace wd
