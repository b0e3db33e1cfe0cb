#include "common/play/presenter.hpp"

#include <cmath>

namespace wd {

void Presenter::play(std::span<const Event> events, const Content& content, UnitId own) {
    effects_.add(events, content);
    if (!is_muted) soundscape_.play(events, content, own);
    for (const Event& event : events) {
        if (!camera_.visible().contains(event.at)) continue;
        float force = 0;
        if (event.kind == EventKind::hit && event.unit == own) force = event.amount / 50;
        if (event.kind == EventKind::impact) force = event.amount / 130;
        if (event.kind == EventKind::death && event.unit.kind != UnitKind::minion) force = 1;
        shake_ = bounded(force, shake_, 1.F);
    }
}

void Presenter::draw(Scene scene, const Rect& area, float seconds) {
    time_ += seconds;
    effects_.advance(seconds);
    effects_.turn_turrets(scene.view, seconds);
    shake_ *= std::exp(-9 * seconds);
    camera_.viewport = {{0, 0}, frontend_.window.size()};
    camera_.frame(area);
    frontend_.audio.set_volume(frontend_.preferences.volume);
    frontend_.audio.listen_at(camera_.centre);
    if (!is_muted) soundscape_.follow(scene.view);

    scene.effects = &effects_;
    scene.time = time_;
    scene.reduced_motion = frontend_.preferences.reduced_motion;
    Camera shaken = camera_;
    if (!scene.reduced_motion && shake_ > 0.02F)
        shaken.centre += Vec2{std::sin(time_ * 71), std::sin(time_ * 89)} * (shake_ * camera_.visible().size().y / 110);
    // The fog of war shakes too, or it would flicker at the window's edge.
    std::vector<Rect> sight = sight_of(scene.view, scene.content);
    for (Rect& seen : sight) seen = Rect::around(seen.centre() + shaken.centre - camera_.centre, seen.size() / 2.F);
    scene.sight = sight;
    frontend_.renderer.draw(scene, shaken);
    if (shows_map) {
        const Vec2 arena = scene.content.terrain.bounds().size();
        const Vec2 size = arena * std::min(200 / arena.x, 140 / arena.y) * frontend_.window.scale();
        const Vec2 corner = frontend_.window.size() - 18 * frontend_.window.scale();
        minimap_.draw(*ImGui::GetBackgroundDrawList(), {corner - size, corner}, scene.content, scene.view, scene.fallen,
                      sight);
    }
    effects_.paint_numbers(*ImGui::GetBackgroundDrawList(), shaken, frontend_.window.fonts().heading);
}

} // namespace wd
