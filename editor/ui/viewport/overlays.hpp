#pragma once

#include "editor/document/document.hpp"
#include "editor/ui/shell/editor_settings.hpp"
#include "editor/ui/viewport/overlay_painter.hpp"
#include "editor/ui/viewport/preview.hpp"

namespace wd {

/// What the viewport shows of a level that the game does not: zones, lanes, ranges, paths and the grid.
class Overlays {
public:
    /// Labels are left out while there is a fight, which they would hide.
    void draw(const Document& document, const EditorSettings& settings, bool shows_fight,
              const OverlayPainter& painter);

private:
    /// From a spawn zone of team 1 to one of team 2.
    struct SpawnPath {
        std::vector<Vec2> points;
        bool reaches;
    };

    void draw_paths(const Document& document, const OverlayPainter& painter);

    std::vector<SpawnPath> paths_;
    std::uint64_t paths_revision_ = 0;
};

/// The next seconds of the previewed fight, the same before the last edit, and why each turret has its target.
void draw_fight_overlays(const Preview& preview, const View& view, const OverlayPainter& painter);

/// One figure, or each team's where they differ.
std::string for_both_teams(const Setup& setup, const std::function<std::string(const Rules&)>& figure);

/// `300 units, on foot 2.5 s`
std::string describe_walk(const Setup& setup, float length);

} // namespace wd
