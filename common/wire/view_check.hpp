#pragma once

#include "common/sim/view.hpp"

namespace wd {

/// Whether every index and enum of a view from outside is one that the content has, so that it is safe to use.
bool fits(const View& view, const Content& content);

} // namespace wd
