#pragma once

#include "common/core/random.hpp"
#include "editor/document/document.hpp"

namespace wd {

/// Selects, edits or undoes something.
void random_command(Document& document, Random& random);

} // namespace wd
