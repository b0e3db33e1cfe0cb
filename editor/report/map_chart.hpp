#pragma once

#include "editor/balance/heat.hpp"

#include <string>

namespace wd {

/// `<figure>`s of HTML: the arena, and then each heat map if there are any. The editor has its viewport for this.
std::string map_figures(const Content& content, const Heat& heat);

} // namespace wd
