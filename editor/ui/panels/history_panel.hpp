#pragma once

#include "editor/document/document.hpp"

namespace wd {

/// Lists the steps of the history. A click goes back or forward to one.
void draw_history(Document& document);

} // namespace wd
