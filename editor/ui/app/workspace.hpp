#pragma once

#include "editor/ui/panels/panels.hpp"
#include "editor/ui/viewport/viewport.hpp"

namespace wd {

/// The editor's window: a fixed arrangement of panels, with splitters between them.
class Workspace {
public:
    void draw(Editor& editor, Renderer& renderer);

private:
    void draw_tabs(Editor& editor);

    Viewport viewport_;
    Outliner outliner_;
    RuleTables tables_;
    bool shows_lab_ = false; ///< Charts need more height than tables, so each has its own.
};

} // namespace wd
