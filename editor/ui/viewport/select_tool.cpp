#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// Outlining more than this would take longer than a frame, and show nothing more.
constexpr std::size_t most_outlines = 1500;

struct Handle {
    Vec2 at;
    Vec2 side{};           ///< For a box, which edges it moves.
    std::size_t point = 0; ///< For a lane.
    bool inserts = false;
};

/// Those of the one selected object, if it has any.
std::vector<Handle> handles_of(const Editor& editor) {
    std::vector<Handle> handles;
    if (editor.document.selection().size() != 1) return handles;
    with_object(editor.document.level(), editor.document.selection().front(), [&]<class T>(const T& object) {
        if (object.locked || object.hidden) return;
        if constexpr (Sized<T>) {
            const Rect box = box_of(object);
            // On a box of a few pixels they would leave nothing to drag it by.
            if (std::max(box.size().x, box.size().y) < 4 * slack_of(editor)) return;
            for (const Vec2 side : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}})
                if (side.x * side.y != 0 || std::min(box.size().x, box.size().y) > 6 * slack_of(editor))
                    handles.push_back({box.centre() + side * box.size() / 2.F, side});
        } else if constexpr (IsLane<T>) {
            for (std::size_t index = 0; index < object.points.size(); ++index)
                handles.push_back({object.points[index], {}, index});
            for (std::size_t index = 1; index < object.points.size(); ++index)
                handles.push_back({(object.points[index - 1] + object.points[index]) / 2.F, {}, index, true});
        }
    });
    return handles;
}

std::optional<Handle> handle_at(const Editor& editor, Vec2 at) {
    for (const Handle& handle : handles_of(editor))
        if (within(handle.at, at, 1.4F * slack_of(editor))) return handle;
    return std::nullopt;
}

/// With their twins, which move as they do and so are nothing to line up with.
Selection moving_objects(const Editor& editor) {
    const Document& document = editor.document;
    Selection moving = document.selection();
    const std::optional<Rect> box = bounds_of(document.level(), moving, document.setup());
    if (!box || document.level().symmetry == Symmetry::none) return moving;
    const Rect image = Rect::spanning(mirrored(box->low, document.level()), mirrored(box->high, document.level()));
    Selection all;
    std::ranges::set_union(moving, objects_in(document.level(), document.setup(), image.grown(0.1F)),
                           std::back_inserter(all));
    return all;
}

/// Runs `act` once the pointer has really left `from`, so that a click changes nothing.
Drag after_threshold(Vec2 from, const Drag& act, const std::function<void(Editor&)>& on_click = {}) {
    return [=, started = false](Editor& editor, const Pointer& pointer) mutable {
        started = started || !within(from, pointer.at, 0.8F * slack_of(editor));
        if (started)
            act(editor, pointer);
        else if (pointer.released && on_click)
            on_click(editor);
    };
}

Drag resize(const Editor& editor, const Handle& handle) {
    const Document& document = editor.document;
    const Rect start = bounds_of(document.level(), document.selection(), document.setup()).value_or(Rect{});
    return [=, ignored = moving_objects(editor)](Editor& live, const Pointer& pointer) {
        const Vec2 to = snapped(live, pointer.at, ignored);
        Rect box = start;
        for (const int axis : {0, 1})
            if (handle.side[axis] != 0) (handle.side[axis] < 0 ? box.low : box.high)[axis] = to[axis];
        box = Rect::spanning(box.low, box.high);
        sketch_of(live).label(pointer.at, fmt::format("{:.0f} x {:.0f}", box.size().x, box.size().y), palette::text,
                              {0, -22});
        if (pointer.moved) show_edit(live, "Resize", [&](Draft& draft) { resize_selection(draft, box); });
    };
}

void edit_lane(Draft& draft, const std::function<void(std::vector<Vec2>&)>& change) {
    change(draft.level.lanes[draft.selection.front().index].points);
}

Drag move_lane_point(const Editor& editor, const Handle& handle) {
    return [=, ignored = moving_objects(editor)](Editor& live, const Pointer& pointer) {
        const Vec2 to = snapped(live, pointer.at, ignored);
        if (!pointer.moved) return;
        show_edit(live, "Move a lane's point", [&](Draft& draft) {
            draft.lead = handle.at;
            edit_lane(draft, [&](std::vector<Vec2>& points) {
                if (handle.inserts) points.insert(points.begin() + static_cast<std::ptrdiff_t>(handle.point), to);
                points[handle.point] = {tidy(to.x), tidy(to.y)};
                check_length(points.size(), {"points", 0, 998});
            });
        });
    };
}

Drag grab_handle(Editor& editor, const Handle& handle) {
    if (handle.side != Vec2{}) return after_threshold(handle.at, resize(editor, handle));
    if (!editor.window.input().shift() || handle.inserts)
        return after_threshold(handle.at, move_lane_point(editor, handle));
    editor.edit("Remove a lane's point", [&](Draft& draft) {
        draft.lead = handle.at;
        edit_lane(draft, [&](std::vector<Vec2>& points) {
            if (points.size() > 2) points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle.point));
        });
    });
    return {};
}

Drag move(const Editor& editor, Vec2 from, ObjectRef grabbed) {
    const Rect start = bounds_of(editor.document.level(), {&grabbed, 1}, editor.document.setup()).value_or(Rect{});
    return [=, ignored = moving_objects(editor)](Editor& live, const Pointer& pointer) {
        Vec2 offset = pointer.at - from;
        offset += snap_offset(live, {start.low + offset, start.high + offset}, ignored);
        if (!pointer.moved) return;
        show_edit(live, "Move", [&](Draft& draft) {
            draft.lead = from;
            move_selection(draft, offset);
        });
    };
}

Drag box_select(Vec2 from, const Selection& kept) {
    return [=](Editor& editor, const Pointer& pointer) {
        const Rect box = Rect::spanning(from, pointer.at);
        sketch_of(editor).fill(box, rgba(palette::accent, 0.1F));
        sketch_of(editor).frame(box, rgba(palette::accent));
        if (!pointer.moved) return;
        Selection all;
        std::ranges::set_union(kept, objects_in(editor.document.level(), editor.document.setup(), box),
                               std::back_inserter(all));
        editor.document.select(std::move(all));
    };
}

void outline(const Editor& editor, const Sketch& sketch, std::span<const ObjectRef> objects, ImU32 color) {
    const Rect visible = editor.camera.visible();
    each_of(editor.document.level(), objects, [&]<class T>(const T& object) {
        if constexpr (IsLane<T>)
            sketch.path(object.points, color, 3);
        else if (const Rect box = bounds_of(object, editor.document.setup()); box.touches(visible))
            sketch.frame(box.grown(0.4F * slack_of(editor)), color, 1.5F);
    });
}

} // namespace

void hover_selection(Editor& editor, const Sketch& sketch) {
    const Document& document = editor.document;
    const Selection& selection = document.selection();
    if (selection.size() <= most_outlines) outline(editor, sketch, selection, rgba(palette::accent));
    if (const auto box = selection.size() > 1 ? bounds_of(document.level(), selection, document.setup()) : std::nullopt)
        sketch.frame(box->grown(slack_of(editor)), rgba(palette::accent, selection.size() > most_outlines ? 1 : 0.4F));
    if (editor.tool != Tool::select) return;

    for (const Handle& handle : handles_of(editor)) {
        if (handle.inserts)
            sketch.dot(handle.at, 3.5F, rgba(palette::white, 0.7F));
        else
            sketch.handle(handle.at);
    }
    if (!editor.cursor || editor.drag) return;
    if (const auto handle = handle_at(editor, *editor.cursor)) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (handle->side == Vec2{})
            sketch.label(handle->at, handle->inserts ? "Drag to add a point" : "Shift and click removes it",
                         palette::faint, {0, -22});
    } else if (const auto under = objects_at(document.level(), document.setup(), *editor.cursor, slack_of(editor));
               !under.empty()) {
        outline(editor, sketch, std::span(under).first(1), rgba(palette::white, 0.55F));
    }
}

Drag press_selection(Editor& editor, Vec2 at) {
    Document& document = editor.document;
    if (const auto handle = handle_at(editor, at)) return grab_handle(editor, *handle);

    const std::vector<ObjectRef> under = objects_at(document.level(), document.setup(), at, slack_of(editor));
    const Selection before = document.selection();
    if (editor.window.input().shift()) {
        return after_threshold(at, box_select(at, before), [=](Editor& live) {
            Selection toggled;
            if (!under.empty())
                std::ranges::set_symmetric_difference(before, std::span(under).first(1), std::back_inserter(toggled));
            if (!under.empty()) live.document.select(std::move(toggled));
        });
    }
    if (under.empty()) {
        document.select({});
        return after_threshold(at, box_select(at, {}));
    }
    const auto held = std::ranges::find_if(under, [&](ObjectRef object) { return contains(before, object); });
    if (held == under.end()) {
        document.select({under.front()});
        return after_threshold(at, move(editor, at, under.front()));
    }
    const ObjectRef next = before.size() > 1 ? *held : under[(held - under.begin() + 1) % under.size()];
    return after_threshold(at, move(editor, at, *held), [=](Editor& live) { live.document.select({next}); });
}

} // namespace wd
