#pragma once

#include "common/play/controls.hpp"
#include "common/play/pen.hpp"

namespace wd {

/// The player's own health, mana, spells and zoom, along the bottom of the screen.
void draw_vitals(const Pen& pen, const Rect& screen, const Situation& situation, std::size_t chosen_slot,
                 const Bindings& keys);

} // namespace wd
