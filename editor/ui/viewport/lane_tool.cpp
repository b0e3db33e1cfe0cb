#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <utility>

namespace wd {
namespace {

/// A point near the image of an earlier one lands on it exactly, so that a lane can be its own twin.
Vec2 lane_point(const Editor& editor, Vec2 at) {
    const Level& level = editor.document.level();
    if (level.symmetry != Symmetry::none)
        for (const Vec2 earlier : editor.options.lane)
            if (within(mirrored(earlier, level), at, 3 * slack_of(editor))) return mirrored(earlier, level);
    const Vec2 point = snapped(editor, at);
    return {tidy(point.x), tidy(point.y)};
}

} // namespace

void extend_lane(Editor& editor, Vec2 at) {
    std::vector<Vec2>& points = editor.options.lane;
    if (points.size() >= 499 || (!points.empty() && within(points.back(), at, 3 * slack_of(editor))))
        finish_lane(editor);
    else
        points.push_back(lane_point(editor, at));
}

void hover_lane(const Editor& editor, const Sketch& sketch) {
    std::vector<Vec2> points = editor.options.lane;
    if (editor.cursor) points.push_back(lane_point(editor, *editor.cursor));
    sketch.path(points, rgba(palette::accent), 2);
    for (const Vec2 point : points) sketch.handle(point);
    if (editor.document.level().symmetry != Symmetry::none)
        for (const Vec2 point : editor.options.lane)
            sketch.dot(mirrored(point, editor.document.level()), 4, rgba(palette::storm));
}

void finish_lane(Editor& editor) {
    Level group;
    group.lanes = {{std::exchange(editor.options.lane, {})}};
    std::vector<Vec2>& points = group.lanes.front().points;
    if (points.size() < 2) return;
    // Under symmetry, a lane that stops on its own side goes on as its own image.
    const Level& level = editor.document.level();
    const Vec2 far_end = mirrored(points.front(), level);
    if (level.symmetry != Symmetry::none &&
        distance(points.back(), points.front()) < 1.2F * distance(points.back(), far_end)) {
        for (std::size_t index = points.size(); index-- > 0;)
            if (const Vec2 image = mirrored(points[index], level); image != points.back())
                points.push_back({tidy(image.x), tidy(image.y)});
    }
    // Team 1 walks it forward, whichever end it was started from.
    const std::vector<SpawnZone>& zones = level.spawn_zones;
    const auto zone = std::ranges::find(zones, Team::one, &SpawnZone::team);
    const Vec2 home = zone != zones.end() ? position_of(*zone) : Vec2{};
    if (distance(points.back(), home) < distance(points.front(), home)) std::ranges::reverse(points);
    editor.edit("Lay a lane", [&](Draft& draft) { add_objects(draft, group); });
}

} // namespace wd
