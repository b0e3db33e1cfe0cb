#pragma once

#include "common/wire/snapshot.hpp"

namespace wd {

class DeltaCoder;

/// Codes the view of `wanted` against that of `snapshot`, whose tick has moved on by `ticks` while the rest has not.
/// Both ends first guess where those ticks lead, so what moves steadily costs next to nothing.
void code_view(DeltaCoder& coder, Snapshot& snapshot, const Snapshot& wanted, Tick ticks, const Content& content);

} // namespace wd
