#pragma once

#include "editor/ui/app/editor.hpp"

// The ways to start a level: from the start screen, from the generator, or from a Tiled map.
namespace wd {

void show_start_screen(Editor& editor);
void show_generator(UiContext& ui, Viewport& viewport);
void browse_for_map(Editor& editor);
void offer_map(Editor& editor, const Path& file);

} // namespace wd
