#include "common/space/shapes.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/tools.hpp"

#include <fmt/core.h>

#include <utility>

namespace wd {
namespace {

template <Row T> std::string type_among(const std::vector<T>& rows, const std::string& chosen) {
    if (find_row(rows, chosen)) return chosen;
    return rows.empty() ? "none" : rows.front().id;
}

/// What a placing tool makes of a drag. A click is a drag that goes nowhere.
Level objects_for(const Editor& editor, Vec2 from, Vec2 to) {
    const ToolOptions& options = editor.options;
    const Rules& rules = editor.document.setup().shared();
    const Vec2 at{tidy(to.x), tidy(to.y)};
    const auto dragged_box = [&](float usual) {
        const Rect box = within(from, to, slack_of(editor)) ? Rect::around(from, usual / 2) : Rect::spanning(from, to);
        return Rock{tidy(box.centre().x), tidy(box.centre().y), tidy(box.size().x, range::extent),
                    tidy(box.size().y, range::extent)};
    };
    Level group;
    switch (editor.tool) {
    case Tool::tree: group.trees = {{at.x, at.y, options.brush.variety}}; break;
    case Tool::line: group.trees = trees_along(from, to, options.brush); break;
    case Tool::rock: group.rocks = {dragged_box(80)}; break;
    case Tool::turret:
        group.turrets = {{type_among(rules.turrets, options.turret_type), team_at(editor, at), at.x, at.y}};
        break;
    case Tool::core: group.cores = {{team_at(editor, at), at.x, at.y}}; break;
    case Tool::camp: group.camps = {{type_among(rules.monsters, options.camp_type), at.x, at.y}}; break;
    case Tool::spawn_zone: {
        const Rock box = dragged_box(200);
        group.spawn_zones = {{team_at(editor, position_of(box)), box.x, box.y, box.width, box.height}};
        break;
    }
    case Tool::stamp: {
        group = options.stamp;
        const Vec2 offset = at - centre_of(group, editor.document.setup());
        each_object(group,
                    [&](ObjectRef, auto& object) { map_points(object, [&](Vec2 point) { return point + offset; }); });
        break;
    }
    default: break;
    }
    return group;
}

/// What is being placed, with its twins, is nothing to line up with.
Selection newer_than(const Level& level, const std::array<std::size_t, object_kinds>& counts) {
    Selection added;
    each_list(
        [&](ObjectKind kind, std::string_view, const auto& list) {
            for (std::size_t index = counts[static_cast<std::size_t>(kind)]; index < list.size(); ++index)
                added.push_back({kind, static_cast<std::uint32_t>(index)});
        },
        level);
    return added;
}

Drag place(const Editor& editor, Vec2 at) {
    std::array<std::size_t, object_kinds> counts{};
    each_list([&](ObjectKind kind, std::string_view,
                  const auto& list) { counts[static_cast<std::size_t>(kind)] = list.size(); },
              editor.document.level());
    return [counts, from = snapped(editor, at)](Editor& live, const Pointer& pointer) {
        const Vec2 to = snapped(live, pointer.at, newer_than(live.document.level(), counts));
        if (!pointer.moved) return;
        const Level group = objects_for(live, from, to);
        show_edit(live, fmt::format("Place: {}", lower_case(info_of(live.tool).name)), [&](Draft& draft) {
            add_objects(draft, group);
            if (!group.cores.empty()) draft.level.mode = Mode::siege;
        });
    };
}

Drag paint(const Editor& editor) {
    ForestStroke stroke(editor.document.content(), editor.options.brush, editor.document.revision());
    return [stroke](Editor& live, const Pointer& pointer) mutable {
        if (!pointer.moved || !stroke.move_to(pointer.at)) return;
        show_edit(live, "Grow a forest", [&](Draft& draft) {
            draft.level.trees.insert(draft.level.trees.end(), stroke.trees().begin(), stroke.trees().end());
        });
    };
}

Drag erase(const Editor& editor, Vec2 at) {
    return [before = editor.document.content(), last = at, doomed = Selection{}](Editor& live,
                                                                                 const Pointer& pointer) mutable {
        if (!pointer.moved) return;
        const Vec2 from = std::exchange(last, pointer.at);
        const float radius = live.options.brush.radius;
        Selection touched = objects_in(before->level(), before->setup, Rect::spanning(from, pointer.at).grown(radius));
        std::erase_if(touched, [&](ObjectRef object) {
            const Vec2 centre = bounds_of(before->level(), {&object, 1}, before->setup).value_or(Rect{}).centre();
            return (object.kind != ObjectKind::tree && object.kind != ObjectKind::decoration &&
                    !live.window.input().shift()) ||
                   !within(nearest_on_segment(from, pointer.at, centre), centre, radius);
        });
        Selection all;
        std::ranges::set_union(doomed, touched, std::back_inserter(all));
        if (all.size() == doomed.size()) return;
        doomed = std::move(all);
        show_edit(live, "Erase", [&](Draft& draft) {
            draft.selection = doomed;
            erase_selection(draft);
        });
    };
}

/// A point near the image of an earlier one lands on it exactly, so that a lane can be its own twin.
Vec2 lane_point(const Editor& editor, Vec2 at) {
    const Level& level = editor.document.level();
    if (level.symmetry != Symmetry::none)
        for (const Vec2 earlier : editor.options.lane)
            if (within(mirrored(earlier, level), at, 3 * slack_of(editor))) return mirrored(earlier, level);
    const Vec2 point = snapped(editor, at);
    return {tidy(point.x), tidy(point.y)};
}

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

} // namespace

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

void hover_tool(Editor& editor, const Sketch& sketch) {
    if (editor.tool == Tool::lane) hover_lane(editor, sketch);
    if (!editor.cursor) return;
    const Setup& setup = editor.document.setup();
    if (editor.tool == Tool::paint || editor.tool == Tool::decorate) {
        sketch.circle(*editor.cursor, editor.tool == Tool::paint ? editor.options.paint_radius : 14,
                      rgba(palette::accent), 1.5F);
        return;
    }
    if (editor.tool == Tool::brush || editor.tool == Tool::eraser) {
        const Color color = editor.tool == Tool::brush ? palette::health : palette::danger;
        sketch.circle(mirrored(*editor.cursor, setup.level), editor.options.brush.radius, rgba(color, 0.4F));
        sketch.circle(*editor.cursor, editor.options.brush.radius, rgba(color), 1.5F);
        return;
    }
    if (editor.drag || editor.tool == Tool::lane || editor.tool == Tool::sight || editor.tool == Tool::cast) return;
    const Vec2 at = snapped(editor, *editor.cursor);
    const Level group = objects_for(editor, at, at);
    each_object(group, [&]<class T>(ObjectRef, const T& object) {
        Color color = palette::white;
        if constexpr (OfTeam<T>) color = color_of(object.team);
        sketch.fill(bounds_of(object, setup), rgba(color, 0.2F));
        sketch.frame(bounds_of(object, setup), rgba(color, 0.8F));
    });
    for (const Turret& turret : group.turrets)
        if (const auto stats = stats_of(turret, setup))
            sketch.circle(position_of(turret), stats->range, rgba(color_of(turret.team), 0.6F));
}

Drag press_tool(Editor& editor, Vec2 at) {
    switch (editor.tool) {
    case Tool::select: return press_selection(editor, at);
    case Tool::cast: return press_cast(editor, at);
    case Tool::brush: return paint(editor);
    case Tool::paint: return press_paint(editor);
    case Tool::decorate: return press_decorate(editor);
    case Tool::eraser: return erase(editor, at);
    case Tool::lane: extend_lane(editor, at); return {};
    case Tool::sight: return [](Editor& live, const Pointer& pointer) { live.options.sight_spot = pointer.at; };
    case Tool::ruler:
        return [from = snapped(editor, at)](Editor& live, const Pointer& pointer) {
            live.options.ruler = Rect{from, snapped(live, pointer.at)};
        };
    default: return place(editor, at);
    }
}

} // namespace wd
