#pragma once

#include "common/core/platform.hpp"

#include <vector>

namespace wd {

/// Deletes the files that were written longest ago, until the rest take at most `budget` bytes. One that has a
/// `FileLock` on it counts, but stays.
void trim_to_budget(const std::vector<Path>& files, std::uintmax_t budget);

} // namespace wd
