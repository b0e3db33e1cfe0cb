#include "common/gfx/scene.hpp"

#include <bit>

namespace wd {
namespace {

void paint_tree(const Canvas& canvas, Art art, const Rect& box, Vec2 half) {
    const Vec2 foot{box.centre().x, box.high.y};
    const float sway = 0.016F * std::sin(canvas.scene.time * 1.3F + foot.x * 0.013F + foot.y * 0.007F);
    canvas.batch.add(Layer::floor, Shape::shadow, {foot + half * Vec2{0.7F, -0.12F}, half * Vec2{2.2F, 0.36F}},
                     rgba(palette::ink, 0.5F));
    canvas.batch.stand_at(foot.y);
    canvas.batch.add(Layer::standing, art, leaning(foot - Vec2{0, half.y}, half, sway), rgba(palette::white));
}

void paint_rock(const Canvas& canvas, const Rect& box) {
    const Vec2 half = box.size() * 0.5F;
    const float least = std::min(half.x, half.y);
    canvas.batch.add(Layer::floor, Shape::box, {box.centre() + Vec2{5, 3}, half}, rgba(palette::ink, 0.3F),
                     std::min(least, 16.F));
    // A long wall stands behind whatever is beside it.
    canvas.batch.stand_at(box.low.y);
    canvas.batch.add(Layer::standing, Shape::rock, {box.centre(), half + 1.5F}, rgba(palette::white));
}

} // namespace

Art art_of(const Tree& tree) {
    Variety variety = tree.variety;
    if (variety == Variety::any) {
        constexpr std::array mix{Variety::fir,    Variety::fir,    Variety::fir,
                                 Variety::poplar, Variety::poplar, Variety::birch};
        variety =
            mix[Random(std::bit_cast<std::uint32_t>(tree.x), std::bit_cast<std::uint32_t>(tree.y)).below(mix.size())];
    }
    if (variety == Variety::fir) return Art::fir;
    return variety == Variety::poplar ? Art::poplar : Art::birch;
}

void paint_lanes(const Canvas& canvas) {
    constexpr float width = 62;
    constexpr float spacing = 70;
    for (const Lane& lane : canvas.scene.content.level().lanes) {
        for (std::size_t leg = 0; leg + 1 < lane.points.size(); ++leg) {
            const Vec2 along = lane.points[leg + 1] - lane.points[leg];
            const int patches = 1 + static_cast<int>(length(along) / spacing);
            for (int patch = 0; patch < patches; ++patch) {
                const Vec2 at =
                    lane.points[leg] + along * ((static_cast<float>(patch) + 0.5F) / static_cast<float>(patches));
                if (canvas.shows(Rect::around(at, width)))
                    canvas.batch.add(Layer::floor, Shape::shadow, {at, {spacing * 1.5F, width}, unit(along, {1, 0})},
                                     rgba({112, 94, 62}, 0.4F));
            }
        }
    }
}

void paint_trees_and_rocks(const Canvas& canvas) {
    const Scene& scene = canvas.scene;
    const Terrain& terrain = scene.content.terrain;
    const Vec2 half = scene.content.shared().tree.half();
    terrain.grid().each_touching(canvas.camera.visible().grown(half * 3.F), [&](ObstacleId id, const Rect& box) {
        if (terrain.is_building(id) || scene.hides(id)) return;
        if (terrain.is_rock(id))
            paint_rock(canvas, box);
        else if (!scene.fallen.contains(id))
            paint_tree(canvas, art_of(scene.content.level().trees[id - terrain.first_tree()]), box, half);
        else
            canvas.batch.add(Layer::floor, Art::stump, {{box.centre().x, box.high.y - half.x / 2}, Vec2(half.x)},
                             rgba(palette::white));
    });
    for (const GrownTree& tree : scene.view.grown) {
        const Tick nearest_end = std::min(scene.view.tick - tree.grew_at, tree.withers_at - scene.view.tick);
        paint_tree(canvas, Art::poplar, tree.box, half * bounded(static_cast<float>(nearest_end + 2) / 10, 0.F, 1.F));
    }
}

} // namespace wd
