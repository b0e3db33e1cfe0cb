#pragma once

#include "common/gfx/input_state.hpp"
#include "common/sim/view.hpp"

#include <optional>

namespace wd {

/// The camera of somebody who only watches. It stays with one wizard, and widens to take in those nearby.
class Director {
public:
    /// Tab goes to the next wizard, and the wheel zooms.
    void read(const InputState& input);
    Rect frame(const View& view, const Content& content, float seconds);
    /// The next frame goes straight to its place.
    void cut() { shown_.reset(); }

private:
    std::size_t followed_ = 0;
    float width_ = 1;
    std::optional<Rect> shown_;
};

} // namespace wd
