#include "common/gfx/scene.hpp"
#include "common/gfx/splat_map.hpp"

#include <bit>
#include <cmath>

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

/// Visits a jittered point in each visible cell of a grid, with a generator that is seeded by the cell.
template <class Visit> void each_scatter_point(const Canvas& canvas, float spacing, const Visit& visit) {
    const Rect area = canvas.camera.visible().grown(40).clipped(canvas.scene.content.terrain.bounds().grown(-40));
    const glm::ivec2 low = area.low / spacing;
    const glm::ivec2 high = area.high / spacing;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            Random random(x, y + static_cast<std::uint64_t>(spacing) * 4096);
            if (const Vec2 at = (Vec2{x, y} + random.point_in({{0, 0}, {1, 1}})) * spacing; area.contains(at))
                visit(at, random);
        }
    }
}

void paint_decoration(const Canvas& canvas, const Decoration& decoration) {
    struct Look {
        Art art;
        float half;
        bool sways;
    };
    constexpr std::array<Look, 7> looks{{{Art::flowers, 10, true},
                                         {Art::fern, 14, true},
                                         {Art::mushrooms, 9, false},
                                         {Art::pebbles, 10, false},
                                         {Art::log, 18, false},
                                         {Art::lantern, 18, false},
                                         {Art::runes, 60, false}}};
    const Look& look = looks[static_cast<std::size_t>(decoration.ornament)];
    const Vec2 at = position_of(decoration);
    if (!canvas.shows(Rect::around(at, 2 * look.half))) return;
    Random random(std::bit_cast<std::uint32_t>(at.x), std::bit_cast<std::uint32_t>(at.y));
    const bool is_built = decoration.ornament >= Ornament::lantern;
    Pose pose = leaning(at, Vec2(look.half * (is_built ? 1 : random.between(0.8F, 1.2F))),
                        look.sways ? 5 * canvas.sway(at) : 0);
    if (!is_built && random.chance(0.5F)) pose.half.x = -pose.half.x;
    canvas.batch.stand_at(at.y + look.half);
    canvas.batch.add(decoration.ornament == Ornament::lantern ? Layer::standing : Layer::floor, look.art, pose,
                     rgba(palette::white));

    const float flicker = 1 + 0.12F * std::sin(canvas.scene.ambient_time() * random.between(3, 7));
    if (decoration.ornament == Ornament::mushrooms)
        canvas.batch.add(Layer::floor, Shape::glow, {at, {44, 34}}, rgba({60, 220, 210}, 0.3F * flicker));
    if (decoration.ornament != Ornament::lantern) return;
    canvas.batch.add(Layer::floor, Shape::glow, {at + Vec2{6, 12}, {105, 80}}, rgba({255, 170, 70}, 0.4F * flicker));
    canvas.batch.add(Layer::air, Shape::glow, {at + Vec2{7, -10}, {24, 24}}, rgba({255, 200, 110}, 0.7F * flicker));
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

void paint_scenery(const Canvas& canvas, const SplatMap& ground) {
    for (const Decoration& decoration : canvas.scene.content.level().decorations)
        if (!decoration.hidden || canvas.scene.hidden == nullptr) paint_decoration(canvas, decoration);

    // From far away these would be specks, and there would be thousands.
    const float nearness = bounded(3 - canvas.camera.visible().size().x / 900, 0.F, 1.F);
    if (nearness == 0) return;
    each_scatter_point(canvas, 64, [&](Vec2 at, Random& random) {
        if (ground.is_grass(at))
            canvas.batch.add(Layer::floor, Art::tuft, leaning(at, Vec2(random.between(3, 6.5F)), 9 * canvas.sway(at)),
                             rgba(palette::white, nearness * 0.85F));
    });
    if (canvas.scene.reduced_motion) return;
    each_scatter_point(canvas, 190, [&](Vec2 at, Random& random) {
        const float phase = canvas.scene.time * random.between(0.3F, 0.6F) + random.between(0, 20);
        const Vec2 drift{std::sin(phase), std::sin(1.7F * phase) * 0.6F};
        canvas.batch.add(Layer::air, Shape::glow, {at + 30.F * drift, {6, 6}},
                         rgba({230, 255, 140}, nearness * 1.6F * std::sin(2.3F * phase)));
    });
}

} // namespace wd
