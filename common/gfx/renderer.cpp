#include "common/gfx/renderer.hpp"

#include "common/gfx/effects.hpp"
#include "common/gfx/textures.hpp"

#include <glad/gl.h>

namespace wd {
namespace {

constexpr int atlas_unit = 1;
constexpr int noise_unit = 2;
constexpr int overview_unit = 3;
constexpr int paint_unit = 4;
constexpr int sheet_unit = 5;
/// No beach or wall reaches farther into the arena.
constexpr float coast_depth = 56;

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

    glGenVertexArrays(1, &no_vertices_);
}

Renderer::~Renderer() { glDeleteVertexArrays(1, &no_vertices_); }

void Renderer::begin(const Program& program, const Scene& scene, const Camera& camera) const {
    program.use();
    program.set("camera_centre", camera.centre);
    program.set("camera_half", camera.visible().size() * 0.5F);
    program.set("pixel", 1 / camera.scale);
    program.set("time", scene.breeze());
    program.set("arena", scene.content.terrain.bounds().size());
    program.set("atlas", atlas_unit);
    program.set("noise", noise_unit);
    atlas_.bind(atlas_unit);
    noise_.bind(noise_unit);
}

void Renderer::cover(const Program& program, std::span<const Rect> areas) const {
    if (areas.empty()) return;
    program.set("areas", areas);
    glBindVertexArray(no_vertices_);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(areas.size()));
}

void Renderer::draw_ground(const Scene& scene, const Camera& camera) {
    if (paint_.update(scene.content)) sheet_.forget();
    paint_.texture().bind(paint_unit);
    const auto draw = [&](const Program& program, const Camera& through, std::span<const Rect> areas) {
        begin(program, scene, through);
        program.set("paint", paint_unit);
        program.set("sheet", sheet_unit);
        program.set("period", sheet_.period());
        program.set("lethal_edge", static_cast<int>(scene.content.level().edge == Edge::lethal));
        cover(program, areas);
    };

    const Rect all = camera.visible();
    const Rect room = scene.content.terrain.room_for(Vec2(coast_depth));
    const Rect inland{all.nearest(room.low), all.nearest(room.high)};
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    sheet_.cover(inland, camera.viewport.size() * density, camera.scale * density,
                 [&](const Camera& sheet, std::span<const Rect> areas) { draw(sheet_painter_, sheet, areas); });
    sheet_.texture().bind(sheet_unit);

    set_viewport(camera.viewport);
    draw(inland_, camera, {&inland, 1});
    draw(coast_, camera, border_between(all, inland));
}

void Renderer::draw_overview(const Scene& scene, const Camera& camera) {
    const Terrain& terrain = scene.content.terrain;
    if (overview_of_.lock().get() != &scene.content) {
        make_overview(overview_, terrain, scene.hidden != nullptr ? *scene.hidden : FallenSet{}, 1536);
        overview_of_ = scene.content.weak_from_this();
    }
    begin(far_, scene, camera);
    far_.set("overview", overview_unit);
    overview_.bind(overview_unit);
    cover(far_, {&terrain.bounds(), 1});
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
    cover(veil_, {&visible, 1});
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
        paint_scenery(canvas, paint_);
        paint_trees_and_rocks(canvas);
    }
    paint_units(canvas);
    paint_spells(canvas);
    if (scene.effects != nullptr) scene.effects->paint(canvas);
    batch_.flush([&](Finish finish) { begin(sprites_[static_cast<std::size_t>(finish)], scene, camera); });
    draw_veil(scene, camera);
}

void Renderer::portray(const Content& content, Vec2 size, Texture& picture) {
    const World world = empty_world(content);
    View view;
    observe(world, content, Team::neutral, view);
    const ImGuiIO& io = ImGui::GetIO();
    Camera camera{{{0, io.DisplaySize.y - size.y}, {size.x, io.DisplaySize.y}}};
    camera.frame(content.terrain.bounds().grown(90));
    draw({content, view, world.fallen}, camera);
    const glm::ivec2 pixels = size * vec(io.DisplayFramebufferScale);
    picture.copy_window(pixels.x, pixels.y);
}

} // namespace wd
