#include "common/space/shapes.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/viewport/tools.hpp"

namespace wd {
namespace {

/// A drag that adds to a list, whenever the pointer has gone `step` on. `make` gets each place.
template <class T, class Make> Drag strew(const char* label, std::vector<T> Level::* list, float step, Make make) {
    return [=, last = std::optional<Vec2>(), added = std::vector<T>()](Editor& live, const Pointer& pointer) mutable {
        const std::size_t before = added.size();
        while (!last || distance(*last, pointer.at) >= step) {
            last = last ? *last + unit(pointer.at - *last) * step : pointer.at;
            if (live.document.level().bounds().contains(*last)) added.push_back(make(*last, added.empty()));
        }
        if (added.size() == before) return;
        show_edit(live, label, [&](Draft& draft) {
            (draft.level.*list).insert((draft.level.*list).end(), added.begin(), added.end());
        });
    };
}

} // namespace

Drag press_paint(const Editor& editor) {
    const float radius = editor.options.paint_radius;
    return strew("Paint the ground", &Level::patches, radius * 0.7F,
                 [radius, soil = editor.options.soil](Vec2 at, bool /*first*/) {
                     return Patch{soil, std::round(at.x), std::round(at.y), radius};
                 });
}

Drag press_decorate(const Editor& editor) {
    const Ornament ornament = editor.options.ornament;
    return strew("Decorate", &Level::decorations, ornament >= Ornament::log ? 180 : 45,
                 [ornament, random = Random(editor.document.revision()),
                  arena = editor.document.level().bounds()](Vec2 at, bool first) mutable {
                     if (!first && ornament < Ornament::lantern)
                         at = arena.nearest(random.point_in(Rect::around(at, 30)));
                     return Decoration{ornament, std::round(at.x), std::round(at.y)};
                 });
}

Drag press_forest(const Editor& editor) {
    ForestStroke stroke(editor.document.content(), editor.options.brush, editor.document.revision());
    return [stroke](Editor& live, const Pointer& pointer) mutable {
        if (!pointer.moved || !stroke.move_to(pointer.at)) return;
        show_edit(live, "Grow a forest", [&](Draft& draft) {
            draft.level.trees.insert(draft.level.trees.end(), stroke.trees().begin(), stroke.trees().end());
        });
    };
}

Drag press_eraser(const Editor& editor, Vec2 at) {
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

void hover_brush(const Editor& editor, const Sketch& sketch) {
    if (!editor.cursor) return;
    if (editor.tool == Tool::paint || editor.tool == Tool::decorate) {
        sketch.circle(*editor.cursor, editor.tool == Tool::paint ? editor.options.paint_radius : 14,
                      rgba(palette::accent), 1.5F);
        return;
    }
    const Color color = editor.tool == Tool::brush ? palette::health : palette::danger;
    sketch.circle(mirrored(*editor.cursor, editor.document.level()), editor.options.brush.radius, rgba(color, 0.4F));
    sketch.circle(*editor.cursor, editor.options.brush.radius, rgba(color), 1.5F);
}

} // namespace wd
