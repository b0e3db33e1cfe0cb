#pragma once

#include "common/gfx/input_state.hpp"
#include "common/sim/view.hpp"

#include <optional>

namespace wd {

/// The camera for spectators, replays and the menu. It follows one wizard, and widens to take in those nearby.
class SpectatorCamera {
public:
    /// Tab goes to the next wizard, and the wheel zooms.
    void read(const InputState& input);
    /// Eases toward its target, and returns the area to show.
    Rect frame(const View& view, const Content& content, float seconds);
    /// The next frame snaps to the target.
    void cut() { shown_.reset(); }

private:
    std::size_t followed_ = 0;
    float width_ = 1;
    std::optional<Rect> shown_;
};

} // namespace wd
