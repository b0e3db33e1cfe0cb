#include "common/play/spectator_camera.hpp"

#include <cmath>

namespace wd {

void SpectatorCamera::read(const InputState& input) {
    if (input.pressed(GLFW_KEY_TAB) || input.pad.pressed[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER]) ++followed_;
    width_ = bounded(width_ * std::pow(0.85F, input.wheel), 0.3F, 12.F);
}

Rect SpectatorCamera::frame(const View& view, const Content& content, float seconds) {
    Rect wanted = content.terrain.bounds();
    if (!view.allies.empty()) {
        const Wizard& followed = view.allies[followed_ % view.allies.size()];
        wanted = sight_of(followed, content);
        if (view.team == Team::neutral) {
            wanted = Rect::around(followed.at, Vec2{330, 200});
            for (const Wizard& other : view.allies)
                if (other.alive && within(other.at, followed.at, 800))
                    wanted = wanted.joined(Rect::around(other.at, Vec2{200, 130}));
        }
        wanted = Rect::around(wanted.centre(), wanted.size() * (width_ / 2));
    }
    const float share = 1 - std::exp((view.team == Team::neutral ? -2.5F : -20) * seconds);
    const Rect from = shown_.value_or(wanted);
    shown_ = {from.low + (wanted.low - from.low) * share, from.high + (wanted.high - from.high) * share};
    return *shown_;
}

} // namespace wd
