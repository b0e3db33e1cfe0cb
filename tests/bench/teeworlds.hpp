#pragma once

#include "tests/support/desktop.hpp"

namespace wd {

/// The processor time that Teeworlds' client takes for a frame at 1280 by 720, alone on its map dm1.
double teeworlds_frame_seconds(const Desktop& desktop);

} // namespace wd
