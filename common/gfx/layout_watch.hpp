#pragma once

#include <cstdint>

namespace wd {

/// How ImGui's windows stood in the last frame.
enum class LayoutState : std::uint8_t { empty, steady, changing };

/// A new window takes some frames to find its size and its focus, and would miss a click or a key until then.
class LayoutWatch {
public:
    /// Call it at the end of each frame.
    void update();
    LayoutState layout() const { return layout_; }

private:
    LayoutState layout_ = LayoutState::changing;
    std::uint32_t hash_ = 0;
};

} // namespace wd
