#include "editor/ui/viewport/overlays.hpp"

namespace wd {
namespace {

void draw_trail(const Course& course, std::size_t wizard, Tick now, const Sketch& sketch, Color color, float strength) {
    constexpr std::size_t moments_ahead = 5 * ticks_per_second / Course::interval;
    const std::size_t first = now / Course::interval + 1;
    for (std::size_t moment = first + 1; moment < std::min(course.moments(), first + moments_ahead); ++moment) {
        const Sample& from = course.at(moment - 1, wizard);
        const Sample& to = course.at(moment, wizard);
        const float alpha = strength * (1 - 0.8F * static_cast<float>(moment - first) / moments_ahead);
        if (from.alive && to.alive) sketch.line(from.at, to.at, rgba(color, alpha), strength * 2);
        if (from.alive && to.health < from.health - 1) sketch.dot(to.at, to.alive ? 3 : 6, rgba(color, alpha));
    }
}

} // namespace

void draw_fight_overlays(const Preview& preview, const View& view, const Sketch& sketch) {
    const Timeline& timeline = preview.timeline();
    if (preview.show_trails) {
        for (const Wizard& wizard : view.allies) {
            draw_trail(timeline.ghost(), wizard.id.index, timeline.tick(), sketch, palette::white, 0.45F);
            draw_trail(timeline.course(), wizard.id.index, timeline.tick(), sketch, color_of(wizard.team), 1);
        }
    }
    constexpr std::array reasons{"", "nearest minion", "nearest wizard", "call for help"};
    for (const Building& turret : view.buildings)
        if (turret.target)
            sketch.label(turret.at + Vec2{0, turret.half.y}, reasons[static_cast<std::size_t>(turret.aggro)],
                         color_of(turret.team), {0, 14});
}

} // namespace wd
