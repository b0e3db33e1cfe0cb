#pragma once

#include "common/core/platform.hpp"
#include "editor/balance/study.hpp"

namespace wd {

/// One shard's results, as JSON, with all that they depend on.
std::string write_shard(const Study& study, Shard shard);

/// Exactly the unsharded study. Throws an Error for a shard that is missing, repeated, unfinished or of other work.
Study merge_shards(std::span<const Path> files);

} // namespace wd
