#pragma once

#include <functional>
#include <vector>

namespace wd {

using Coordinates = std::vector<double>;
using Loss = std::function<double(const Coordinates&)>;

/// Looks all over a box with NLopt's DIRECT-L, which does not mind a rough loss, in at most that many tries.
Coordinates explore(const Loss& loss, const Coordinates& low, const Coordinates& high, int tries);

/// Goes downhill from `start` with NLopt's Subplex, for a loss that is cheap and smooth.
Coordinates descend(const Loss& loss, const Coordinates& low, const Coordinates& high, Coordinates start);

} // namespace wd
