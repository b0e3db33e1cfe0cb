#pragma once

#include "common/audio/soundscape.hpp"
#include "common/gfx/effects.hpp"
#include "common/gfx/minimap.hpp"
#include "common/play/frontend.hpp"

namespace wd {

/// Makes a fight's views and events seen and heard, over the whole window.
class Presenter {
public:
    explicit Presenter(Frontend frontend) : frontend_(frontend), soundscape_(frontend.audio) {}

    /// `own` is the player's wizard, if there is one.
    void play(std::span<const Event> events, const Content& content, UnitId own = {});

    /// Shows at least `area`, and moves the effects on by `seconds`.
    void draw(Scene scene, const Rect& area, float seconds);

    void clear() { effects_.clear(); }
    /// It does not shake.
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
