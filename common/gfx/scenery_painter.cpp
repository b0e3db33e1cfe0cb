#include "common/gfx/ground_paint.hpp"
#include "common/gfx/scene.hpp"

#include <bit>
#include <cmath>

namespace wd {
namespace {

/// Visits a spot in each cell of a lattice that the camera sees, with a generator that is the same for it each time.
template <class Visit> void each_spot(const Canvas& canvas, float spacing, const Visit& visit) {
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
    const bool is_made = decoration.ornament >= Ornament::lantern;
    Pose pose =
        leaning(at, Vec2(look.half * (is_made ? 1 : random.between(0.8F, 1.2F))), look.sways ? 5 * canvas.sway(at) : 0);
    if (!is_made && random.chance(0.5F)) pose.half.x = -pose.half.x;
    canvas.batch.stand_at(at.y + look.half);
    canvas.batch.add(decoration.ornament == Ornament::lantern ? Layer::standing : Layer::floor, look.art, pose,
                     rgba(palette::white));

    const float flicker = 1 + 0.12F * std::sin(canvas.scene.breeze() * random.between(3, 7));
    if (decoration.ornament == Ornament::mushrooms)
        canvas.batch.add(Layer::floor, Shape::glow, {at, {44, 34}}, rgba({60, 220, 210}, 0.3F * flicker));
    if (decoration.ornament != Ornament::lantern) return;
    canvas.batch.add(Layer::floor, Shape::glow, {at + Vec2{6, 12}, {105, 80}}, rgba({255, 170, 70}, 0.4F * flicker));
    canvas.batch.add(Layer::air, Shape::glow, {at + Vec2{7, -10}, {24, 24}}, rgba({255, 200, 110}, 0.7F * flicker));
}

} // namespace

void paint_scenery(const Canvas& canvas, const GroundPaint& ground) {
    for (const Decoration& decoration : canvas.scene.content.level().decorations)
        if (!decoration.hidden || canvas.scene.hidden == nullptr) paint_decoration(canvas, decoration);

    // From far away these would be specks, and there would be thousands.
    const float nearness = bounded(3 - canvas.camera.visible().size().x / 900, 0.F, 1.F);
    if (nearness == 0) return;
    each_spot(canvas, 64, [&](Vec2 at, Random& random) {
        if (ground.is_grass(at))
            canvas.batch.add(Layer::floor, Art::tuft, leaning(at, Vec2(random.between(3, 6.5F)), 9 * canvas.sway(at)),
                             rgba(palette::white, nearness * 0.85F));
    });
    if (canvas.scene.calm) return;
    each_spot(canvas, 190, [&](Vec2 at, Random& random) {
        const float phase = canvas.scene.time * random.between(0.3F, 0.6F) + random.between(0, 20);
        const Vec2 drift{std::sin(phase), std::sin(1.7F * phase) * 0.6F};
        canvas.batch.add(Layer::air, Shape::glow, {at + 30.F * drift, {6, 6}},
                         rgba({230, 255, 140}, nearness * 1.6F * std::sin(2.3F * phase)));
    });
}

} // namespace wd
