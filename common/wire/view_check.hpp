#pragma once

#include "common/sim/view.hpp"

namespace wd {

/// Whether every field of a view from outside is within its bounds, so that the view is safe to use.
bool fits(const View& view, const Content& content);

} // namespace wd
