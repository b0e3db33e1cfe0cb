#pragma once

#include "editor/document/picking.hpp"
#include "editor/ui/app/editor.hpp"
#include "editor/ui/viewport/overlay_painter.hpp"

// The viewport's tools. Each draws what it would do under the cursor, and answers a press with a drag.
namespace wd {

struct ToolInfo {
    const char* name;
    const char* icon;
    int key;
    const char* help;
};

const ToolInfo& info_of(Tool tool);
Tool tool_for(ObjectKind kind);

// For the tool in use.
void hover_tool(const Editor& editor, const Sketch& sketch);
Drag press_tool(Editor& editor, Vec2 at);

// select_tool.cpp
void hover_selection(Editor& editor, const Sketch& sketch);
Drag press_selection(Editor& editor, Vec2 at);

// placing_tools.cpp
void hover_placement(const Editor& editor, const Sketch& sketch);
Drag press_placement(const Editor& editor, Vec2 at);

// lane_tool.cpp
void hover_lane(const Editor& editor, const Sketch& sketch);
void extend_lane(Editor& editor, Vec2 at);
/// Adds the lane that is being laid, if it has two points.
void finish_lane(Editor& editor);

// brush_tools.cpp
void hover_brush(const Editor& editor, const Sketch& sketch);
Drag press_forest(const Editor& editor);
Drag press_eraser(const Editor& editor, Vec2 at);
Drag press_paint(const Editor& editor);
Drag press_decorate(const Editor& editor);

// cast_tool.cpp
Drag press_cast(Editor& editor, Vec2 at);
void draw_cast(const Editor& editor, const Sketch& sketch);
void draw_cast_options(Editor& editor);

// tools.cpp

/// The team that something new joins there.
Team team_at(const Editor& editor, Vec2 at);

/// By the settings, unless Ctrl is held. It draws the guides that it snapped to.
Vec2 snap_offset(const Editor& editor, const Rect& box, const Selection& ignored);
inline Vec2 snapped(const Editor& editor, Vec2 point, const Selection& ignored = {}) {
    return point + snap_offset(editor, {point, point}, ignored);
}

/// A drag's frame, which ends the drag if the edit is refused.
void show_edit(Editor& editor, std::string label, const Edit& edit);

inline Sketch sketch_of(const Editor& editor) { return {*ImGui::GetWindowDrawList(), editor.camera}; }

/// A few pixels, in the arena's units.
inline float slack_of(const Editor& editor) { return editor.px(5) / editor.camera.scale; }

} // namespace wd
