#include "common/gfx/scene.hpp"
#include "common/sim/spell_traits.hpp"

#include <cmath>

namespace wd {
namespace {

/// A projectile's trail. Its particles are a function of the time alone, so they are right after a seek too.
void paint_trail(const Canvas& canvas, const Ball& ball, SpellFamily family, Color light, float length) {
    constexpr int particles = 9;
    for (int particle = 0; particle < particles; ++particle) {
        const float cycle = canvas.scene.time * 2.6F + static_cast<float>(particle) / particles;
        const float age = cycle - std::floor(cycle);
        Random random(ball.cast_at * particles + particle, static_cast<std::uint64_t>(cycle));
        const float across = family == SpellFamily::drain
                                 ? std::sin(age * 9 + static_cast<float>(particle % 2) * 3.14F) * 0.8F
                                 : random.between(-0.9F, 0.9F);
        const Vec2 at = ball.at - ball.direction * (ball.radius * 0.5F + length * age) +
                        perpendicular(ball.direction) * (across * ball.radius);
        const float size = (4 + ball.radius * random.between(0.2F, 0.45F)) * (1 - 0.6F * age);
        if (family == SpellFamily::frost || family == SpellFamily::seeker)
            canvas.batch.add(Layer::air, Shape::star, {at, Vec2(size * 1.2F), turn_of(age * 2)},
                             rgba(light, 1.5F * (1 - age)));
        else if (family == SpellFamily::growth)
            canvas.batch.add(Layer::air, Art::leaf, {at, Vec2(size * 0.4F), turn_of(age * 6 + across)},
                             rgba(light, 1.5F * (1 - age)));
        else
            canvas.batch.add(
                Layer::air, Shape::glow,
                {at - Vec2{0, family == SpellFamily::flame ? 18 * age : 0}, Vec2{1.7F, 1.1F} * size, ball.direction},
                rgba(family == SpellFamily::flame && particle % 2 == 0 ? Color{255, 190, 90} : light, 2 * (1 - age)));
    }
}

/// Both teams have the same spells, so the rim says whose it is: whole for team 1, and broken for team 2.
void paint_rim(const Canvas& canvas, Layer layer, const SpellInstance& instance) {
    canvas.batch.add(layer, Shape::ring,
                     {instance.at, Vec2(instance.radius + canvas.pixels(1)), turn_of(canvas.scene.ambient_time() * 2)},
                     rgba(color_of(instance.team), 0.9F), canvas.pixels(instance.team == Team::two ? -3.F : 2.F));
}

void paint_ball(const Canvas& canvas, const Ball& ball) {
    const Spell& spell = spell_of(ball, canvas.scene.content);
    const SpellFamily family = family_of(spell);
    const Color light = brightened(spell.color);
    const Vec2 half(ball.radius);
    const float time = canvas.scene.time + static_cast<float>(ball.cast_at % 16);
    canvas.batch.add(Layer::floor, Shape::glow, {ball.at, half * 2.4F + 24.F}, rgba(light, 0.6F));
    if (ball.travel_left > 0) {
        const float flown = per_tick(spell.speed) * std::max(0.F, canvas.scene.since(ball.cast_at));
        const float tail = std::min(ball.radius * spell.speed * 0.004F, flown / 2);
        canvas.batch.add(Layer::air, Shape::glow,
                         {ball.at - ball.direction * (tail * 0.6F), half * 1.5F + Vec2{tail, 0}, ball.direction},
                         rgba(light, 0.9F));
        if (ball.radius > canvas.pixels(4))
            paint_trail(canvas, ball, family, light, std::min(flown, spell.speed * 0.24F));
    }
    canvas.batch.add(Layer::air, Shape::orb, {ball.at, half}, rgba(light),
                     time * (family == SpellFamily::flame ? 2 : 1));
    const auto overlay = [&](Shape shape, float size, float spin, Color color) {
        canvas.batch.add(Layer::air, shape, {ball.at, half * size, turn_of(time * spin)}, rgba(color));
    };
    if (family == SpellFamily::frost) overlay(Shape::sigil, 1, 2, {150, 170, 190});
    if (family == SpellFamily::seeker) overlay(Shape::star, 2.4F, 7, light);
    if (family == SpellFamily::mine) overlay(Shape::star, 1.6F + 0.3F * std::sin(time * 5), 0, light);
    if (family == SpellFamily::drain) {
        const Vec2 pupil = half * (0.5F + 0.06F * std::sin(time * 14));
        canvas.batch.add(Layer::air, Shape::box, {ball.at, pupil}, rgba(palette::ink, 0.9F), pupil.x);
    }
    paint_rim(canvas, Layer::air, ball);
}

void paint_area(const Canvas& canvas, const Area& area) {
    const Spell& spell = spell_of(area, canvas.scene.content);
    const Color light = brightened(spell.color);
    const Vec2 half(area.radius);
    const float left =
        -canvas.scene.since(area.strikes_at) / static_cast<float>(std::max(1, area.strikes_at - area.cast_at));
    canvas.batch.add(Layer::floor, Shape::bubble, {area.at, half}, rgba(light, 0.4F));
    canvas.batch.add(Layer::floor, Shape::sigil, {area.at, half, turn_of(canvas.scene.ambient_time() * 0.7F)},
                     rgba(light, left > 0 ? 0.75F : 0.3F));
    paint_rim(canvas, Layer::floor, area);
    if (left <= 0) return;
    canvas.batch.add(Layer::floor, Shape::bubble, {area.at, half * (1 - left)}, rgba(light, 0.4F));
    if (family_of(spell) != SpellFamily::meteor) return;
    const Vec2 fall = unit({0.45F, 1});
    const Vec2 stone = area.at - fall * (left * 5 * area.radius);
    const float alpha = 2 * (1 - left);
    canvas.batch.add(Layer::air, Shape::glow, {stone - fall * area.radius * 0.85F, half * Vec2{1.2F, 0.5F}, fall},
                     rgba(light, alpha));
    canvas.batch.add(Layer::air, Shape::glow, {stone - fall * area.radius * 0.45F, half * Vec2{0.5F, 0.35F}, fall},
                     rgba({255, 230, 170}, alpha));
    canvas.batch.add(Layer::air, Art::boulder, {stone, half * 0.2F, turn_of(left * 6)}, rgba(light, alpha));
}

void paint_shot(const Canvas& canvas, const Shot& shot) {
    const Vec2 direction = unit(shot.velocity, {1, 0});
    const Color team = color_of(shot.team);
    if (shot.source.kind == UnitKind::minion) {
        canvas.batch.add(Layer::air, Shape::box, {shot.at, {6, std::max(0.6F, canvas.pixels(0.6F))}, direction},
                         rgba({236, 220, 180}));
        canvas.batch.add(Layer::air, Shape::star, {shot.at + direction * 6.F, {5, 4}, direction}, rgba(team));
        return;
    }
    canvas.batch.add(Layer::air, Shape::glow, {shot.at - direction * 10.F, {34, 16}, direction}, rgba(team));
    canvas.batch.add(Layer::air, Shape::orb, {shot.at, {6, 6}}, rgba(team), canvas.scene.time);
    canvas.batch.add(Layer::air, Shape::star, {shot.at, {20, 13}, direction}, rgba(team));
}

} // namespace

void paint_spells(const Canvas& canvas) {
    const View& view = canvas.scene.view;
    for (const Area& area : view.areas) paint_area(canvas, area);
    for (const Ball& ball : view.balls)
        if (canvas.shows(Rect::around(ball.at, 2 * ball.radius + 40))) paint_ball(canvas, ball);
    for (const Shot& shot : view.shots) paint_shot(canvas, shot);
}

} // namespace wd
