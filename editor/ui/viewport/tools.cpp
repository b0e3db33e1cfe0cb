#include "editor/ui/viewport/tools.hpp"

#include "editor/ui/shell/icons.hpp"

namespace wd {

const ToolInfo& info_of(Tool tool) {
    static constexpr std::array<ToolInfo, 17> table{{
        {"Select", icon::pointer, GLFW_KEY_V,
         "Click or drag a box; Shift adds. Click again for what lies under. Ctrl moves freely."},
        {"Tree", icon::tree, GLFW_KEY_T, "Click to plant a tree."},
        {"Rock", icon::rock, GLFW_KEY_R, "Drag out a rock, or click for a square one."},
        {"Spawn zone", icon::flag, GLFW_KEY_S, "Drag out a zone, or click for a square one."},
        {"Turret", icon::turret, GLFW_KEY_U, "Click to place a turret."},
        {"Lane", icon::road, GLFW_KEY_L,
         "Click each point from base to base, or with symmetry only to the middle. Enter ends it."},
        {"Core", icon::core, GLFW_KEY_O, "Click to place a core. The level becomes a siege."},
        {"Camp", icon::paw, GLFW_KEY_C, "Click to place a camp of monsters."},
        {"Forest brush", icon::brush, GLFW_KEY_B, "Drag to grow a forest. It keeps clear of lanes, zones and camps."},
        {"Eraser", icon::eraser, GLFW_KEY_E, "Drag to clear trees and ornaments. With Shift it takes everything."},
        {"Line of trees", icon::dots, GLFW_KEY_I, "Drag out a row of trees."},
        {"Stamp", icon::stamp, GLFW_KEY_K,
         "Click to place the stamp. Make one from a selection with Edit > Save as a stamp."},
        {"Ground paint", icon::drop, GLFW_KEY_D, "Drag to paint the ground. Grass paints the rest out."},
        {"Decorate", icon::leaf, GLFW_KEY_J, "Click to place an ornament, or drag to strew them. They block nothing."},
        {"Ruler", icon::ruler, GLFW_KEY_M, "Drag to measure."},
        {"Sight", icon::binoculars, GLFW_KEY_Y, "Click to see what a player would from there."},
        {"Scenario", icon::people, GLFW_KEY_A,
         "Click for a wizard, Shift+click for a dummy, and drag to move them. P plays it."},
    }};
    return table[static_cast<std::size_t>(tool)];
}

Tool tool_for(ObjectKind kind) {
    constexpr std::array tools{Tool::spawn_zone, Tool::tree, Tool::rock,  Tool::turret,  Tool::lane,
                               Tool::core,       Tool::camp, Tool::paint, Tool::decorate};
    return tools[static_cast<std::size_t>(kind)];
}

void hover_tool(const Editor& editor, const Sketch& sketch) {
    switch (editor.tool) {
    case Tool::select:
    case Tool::sight:
    case Tool::cast: break;
    case Tool::lane: hover_lane(editor, sketch); break;
    case Tool::brush:
    case Tool::eraser:
    case Tool::paint:
    case Tool::decorate: hover_brush(editor, sketch); break;
    default: hover_placement(editor, sketch);
    }
}

Drag press_tool(Editor& editor, Vec2 at) {
    switch (editor.tool) {
    case Tool::select: return press_selection(editor, at);
    case Tool::cast: return press_cast(editor, at);
    case Tool::brush: return press_forest(editor);
    case Tool::paint: return press_paint(editor);
    case Tool::decorate: return press_decorate(editor);
    case Tool::eraser: return press_eraser(editor, at);
    case Tool::lane: extend_lane(editor, at); return {};
    case Tool::sight: return [](Editor& live, const Pointer& pointer) { live.options.sight_spot = pointer.at; };
    case Tool::ruler:
        return [from = snapped(editor, at)](Editor& live, const Pointer& pointer) {
            live.options.ruler = Rect{from, snapped(live, pointer.at)};
        };
    default: return press_placement(editor, at);
    }
}

Team team_at(const Editor& editor, Vec2 at) {
    constexpr std::array teams{Team::one, Team::one, Team::two, Team::neutral};
    if (editor.options.side != Side::by_place) return teams[static_cast<std::size_t>(editor.options.side)];
    const Level& level = editor.document.level();
    return (level.symmetry == Symmetry::top_bottom ? at.y <= level.height / 2 : at.x <= level.width / 2) ? Team::one
                                                                                                         : Team::two;
}

Vec2 snap_offset(const Editor& editor, const Rect& box, const Selection& ignored) {
    const Settings& settings = editor.settings;
    const bool free = editor.window.input().control();
    // With no grid, places are still round: whole units, or tenths when close up.
    const float finest = editor.camera.scale > 4 ? 0.1F : 1;
    const Snapping snapping{settings.snap_to_grid && !free ? settings.grid : finest,
                            settings.snap_to_objects && !free ? slack_of(editor) : 0};
    const Snap result = snap(editor.document.level(), editor.document.setup(), box, ignored, snapping);
    const Rect visible = editor.camera.visible();
    const ImU32 color = rgba(palette::storm, 0.7F);
    if (const auto x = result.guides[0]) sketch_of(editor).line({*x, visible.low.y}, {*x, visible.high.y}, color);
    if (const auto y = result.guides[1]) sketch_of(editor).line({visible.low.x, *y}, {visible.high.x, *y}, color);
    return result.offset;
}

void show_edit(Editor& editor, std::string label, const Edit& edit) {
    if (!editor.attempt([&] { editor.document.preview(std::move(label), edit); })) editor.let_go();
}

} // namespace wd
