#pragma once

#include "editor/ui/app/editor.hpp"
#include "editor/ui/lab/heat_overlay.hpp"

namespace wd {

/// The editor's window: a fixed arrangement of panels, with splitters between them.
class Workspace {
public:
    void draw(Editor& editor, Renderer& renderer);

private:
    void draw_tabs(Editor& editor);
    void draw_viewport(Editor& editor, Renderer& renderer, const Rect& area);

    HeatOverlay heat_;
    bool shows_lab_ = false; ///< Charts need more height than tables, so each has its own.
};

} // namespace wd
