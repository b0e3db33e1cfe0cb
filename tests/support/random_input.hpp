#pragma once

#include "common/core/random.hpp"
#include "tests/support/process.hpp"

namespace wd {

/// Adds xdotool's words for one click, drag, turn of the wheel, shortcut or typed value in the editor's window, at 1280
/// by 720. None is a shortcut for the clipboard.
void add_random_input(Words& script, Random& random);

} // namespace wd
