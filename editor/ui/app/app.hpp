#pragma once

#include <string>

namespace wd {

/// Opens the editor on a level, or with no name on the default arena and the start screen.
void run_editor(const std::string& level);

} // namespace wd
