#include "common/gfx/scene.hpp"

namespace wd {
namespace {

void paint_ball(const Canvas& canvas, const Ball& ball) {
    const Spell& spell = spell_of(ball, canvas.scene.content);
    const Color light = brightened(spell.color);
    const Vec2 half(ball.radius);
    canvas.batch.add(Layer::floor, Shape::glow, {ball.at, half * 2.4F + 16.F}, rgba(light, 0.55F));
    if (ball.travel_left > 0) {
        const float flown = per_tick(spell.speed) * static_cast<float>(canvas.scene.view.tick - ball.cast_at);
        const float tail = std::min(ball.radius * spell.speed * 0.004F, flown / 2);
        canvas.batch.add(Layer::air, Shape::glow,
                         {ball.at - ball.direction * (tail * 0.6F), half * 1.7F + Vec2{tail, 0}, ball.direction},
                         rgba(light));
    }
    canvas.batch.add(Layer::air, Shape::orb, {ball.at, half}, rgba(light),
                     canvas.scene.time + static_cast<float>(ball.serial % 16));
    // Both teams have the same spells, so the rim says whose it is.
    canvas.batch.add(Layer::air, Shape::ring, {ball.at, half + canvas.pixels(1)}, rgba(color_of(ball.team)),
                     canvas.pixels(2));
}

void paint_area(const Canvas& canvas, const Area& area) {
    const Spell& spell = spell_of(area, canvas.scene.content);
    const Color light = brightened(spell.color);
    const Tick now = canvas.scene.view.tick;
    const Vec2 half(area.radius);
    canvas.batch.add(Layer::floor, Shape::bubble, {area.at, half}, rgba(light, 0.45F));
    canvas.batch.add(Layer::floor, Shape::ring, {area.at, half}, rgba(color_of(area.team), 0.9F), canvas.pixels(2));
    if (now >= area.strikes_at) return;
    const float left =
        static_cast<float>(area.strikes_at - now) / static_cast<float>(std::max(1, area.strikes_at - area.cast_at));
    canvas.batch.add(Layer::floor, Shape::disc, {area.at, half * (1 - left)}, rgba(light, 0.22F));
    if (area.damage == 0) return;
    const Vec2 fall = unit({0.45F, 1});
    const Vec2 stone = area.at - fall * (left * 5 * area.radius);
    canvas.batch.add(Layer::air, Shape::glow, {stone - fall * area.radius * 0.5F, half * Vec2{1.2F, 0.4F}, fall},
                     rgba(light, 1 - left));
    canvas.batch.add(Layer::air, Shape::orb, {stone, half * 0.22F}, rgba(light, 1 - left), canvas.scene.time * 3);
}

void paint_shot(const Canvas& canvas, const Shot& shot) {
    const Vec2 direction = unit(shot.velocity, {1, 0});
    const Color team = color_of(shot.team);
    if (shot.source.kind == UnitKind::minion) {
        canvas.batch.add(Layer::air, Shape::box, {shot.at, {6, std::max(0.6F, canvas.pixels(0.6F))}, direction},
                         rgba({236, 220, 180}));
        return;
    }
    canvas.batch.add(Layer::air, Shape::glow, {shot.at - direction * 8.F, {30, 16}, direction}, rgba(team));
    canvas.batch.add(Layer::air, Shape::orb, {shot.at, {6, 6}}, rgba(team), canvas.scene.time);
}

} // namespace

void paint_spells(const Canvas& canvas) {
    const View& view = canvas.scene.view;
    for (const Area& area : view.areas) paint_area(canvas, area);
    for (const Ball& ball : view.balls)
        if (canvas.shows(Rect::around(ball.at, 2 * ball.radius))) paint_ball(canvas, ball);
    for (const Shot& shot : view.shots) paint_shot(canvas, shot);
}

} // namespace wd
