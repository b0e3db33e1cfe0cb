#pragma once

#include "common/audio/soundscape.hpp"
#include "common/gfx/effects.hpp"
#include "common/gfx/minimap.hpp"
#include "common/play/frontend.hpp"

namespace wd {

/// The presentation of a fight, over the whole window: the scene, particles, screen shake, the minimap and sound.
class Presenter {
public:
    explicit Presenter(Frontend frontend) : frontend_(frontend), soundscape_(frontend.audio) {}

    /// Starts the events' effects and sounds. `own` is the player's wizard, if there is one.
    void play(std::span<const Event> events, const Content& content, UnitId own = {});

    /// Shows at least `area`, and moves the effects on by `seconds`.
    void draw(Scene scene, const Rect& area, float seconds);

    void clear() { effects_.clear(); }
    /// Without the screen shake.
    const Camera& camera() const { return camera_; }

    bool is_muted = false;
    bool shows_map = true;

private:
    Frontend frontend_;
    Effects effects_;
    Minimap minimap_;
    Soundscape soundscape_;
    Camera camera_;
    float shake_ = 0;
    float time_ = 0;
};

} // namespace wd
