#pragma once

#include "common/audio/audio_device.hpp"
#include "common/gfx/renderer.hpp"
#include "common/gfx/window.hpp"
#include "common/play/preferences.hpp"

namespace wd {

/// The devices that a match is shown on, and how the player wants it.
struct Frontend {
    Window& window;
    Renderer& renderer;
    AudioDevice& audio;
    Preferences& preferences;
};

} // namespace wd
