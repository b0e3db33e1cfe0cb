#pragma once

#include "common/audio/speaker.hpp"
#include "common/gfx/renderer.hpp"
#include "common/gfx/window.hpp"
#include "common/play/preferences.hpp"

namespace wd {

/// The devices that a match is shown on, and how the player wants it.
struct Venue {
    Window& window;
    Renderer& renderer;
    Speaker& speaker;
    Preferences& preferences;
};

} // namespace wd
