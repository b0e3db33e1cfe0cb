#include "common/gfx/scene.hpp"

#include <bit>

namespace wd {
namespace {

void paint_tree(const Canvas& canvas, Art art, const Rect& box, Vec2 half) {
    const Vec2 foot{box.centre().x, box.high.y};
    canvas.batch.add(Layer::floor, Shape::shadow, {foot + half * Vec2{0.7F, -0.12F}, half * Vec2{2.2F, 0.36F}},
                     rgba(palette::ink, 0.5F));
    canvas.batch.stand_at(foot.y);
    canvas.batch.add(Layer::standing, art, leaning(foot - Vec2{0, half.y}, half, canvas.sway(foot)),
                     rgba(palette::white));
}

void paint_rock(const Canvas& canvas, const Rect& box) {
    const Vec2 half = box.size() * 0.5F;
    canvas.batch.add(Layer::floor, Shape::shadow, {{box.centre().x + 8, box.high.y - 6}, {half.x * 1.25F + 10, 20}},
                     rgba(palette::ink, 0.55F));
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
