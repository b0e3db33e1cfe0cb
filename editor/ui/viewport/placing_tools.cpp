#include "editor/document/edits.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <fmt/core.h>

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

} // namespace

void hover_placement(const Editor& editor, const Sketch& sketch) {
    if (!editor.cursor || editor.drag) return;
    const Setup& setup = editor.document.setup();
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

Drag press_placement(const Editor& editor, Vec2 at) {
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

} // namespace wd
