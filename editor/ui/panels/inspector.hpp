#pragma once

#include "editor/document/symmetry.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/viewport/viewport.hpp"

namespace wd {

/// The options of the tool in use, and the fields of the selection or else of the level.
class Inspector {
public:
    Inspector(UiContext& ui, Viewport& viewport, ValueMenu value_menu)
        : ui_(ui), viewport_(viewport), value_menu_(std::move(value_menu)) {}

    /// Fills the ImGui window that is open.
    void draw();

private:
    void draw_selection();
    void draw_level();
    void choose_anchor();

    UiContext& ui_;
    Viewport& viewport_;
    ValueMenu value_menu_;
    ResizeAnchor resize_anchor_ = ResizeAnchor::edges;
    ArenaResizer resizer_;
};

} // namespace wd
