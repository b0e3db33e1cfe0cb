#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// Selects, moves, resizes boxes and reshapes paths.
class SelectTool final : public Tool {
public:
    explicit SelectTool(ToolContext& shared)
        : Tool(shared, {.name = "Select",
                        .icon = icon::pointer,
                        .key = 'V',
                        .help = "Click or drag a box; Shift adds. Click again for what lies under. Ctrl moves freely.",
                        .keeps_selection = true}) {}

    Drag press(Vec2 at) override {
        if (const auto handle = handle_at(at)) return grab(*handle);

        const std::vector<ObjectRef> under = objects_under(at);
        const Selection before = document.selection();
        if (ui.window.input().shift()) {
            return after_threshold(at, box_select(at, before), [this, under, before] {
                if (under.empty()) return;
                Selection toggled;
                std::ranges::set_symmetric_difference(before, std::span(under).first(1), std::back_inserter(toggled));
                document.select(std::move(toggled));
            });
        }
        if (under.empty()) {
            document.select({});
            return after_threshold(at, box_select(at, {}));
        }
        const auto held = std::ranges::find_if(under, [&](ObjectRef object) { return contains(before, object); });
        if (held == under.end()) {
            document.select({under.front()});
            return after_threshold(at, move(at, under.front()));
        }
        const ObjectRef next = before.size() > 1 ? *held : under[(held - under.begin() + 1) % under.size()];
        return after_threshold(at, move(at, *held), [this, next] { document.select({next}); });
    }

    void draw_always(const OverlayPainter& painter, bool /*is_in_use*/) const override {
        // Outlining more than this would take longer than a frame, and show nothing more.
        constexpr std::size_t most_outlines = 1500;
        const Selection& selection = document.selection();
        if (selection.size() <= most_outlines) outline(painter, selection, rgba(palette::accent));
        if (selection.size() > 1)
            painter.frame(box_around(selection).grown(context.pick_radius()),
                          rgba(palette::accent, selection.size() > most_outlines ? 1 : 0.4F));
    }

    void draw(const OverlayPainter& painter) const override {
        for (const Handle& handle : handles()) {
            if (handle.inserts)
                painter.dot(handle.at, 3.5F, rgba(palette::white, 0.7F));
            else
                painter.handle(handle.at);
        }
        if (!context.cursor || context.drag) return;
        if (const auto handle = handle_at(*context.cursor)) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
            if (handle->side == Vec2{})
                painter.label(handle->at, handle->inserts ? "Drag to add a point" : "Shift and click removes it",
                              palette::faint, {0, -22});
        } else if (const auto under = objects_under(*context.cursor); !under.empty()) {
            outline(painter, std::span(under).first(1), rgba(palette::white, 0.55F));
        }
    }

private:
    struct Handle {
        Vec2 at;
        Vec2 side{};           ///< For a box, which edges it moves.
        std::size_t point = 0; ///< For a path.
        bool inserts = false;  ///< It lies between two points, and makes a new one.
    };

    std::vector<ObjectRef> objects_under(Vec2 at) const {
        return objects_at(document.level(), document.setup(), at, context.pick_radius());
    }

    Rect box_around(std::span<const ObjectRef> objects) const {
        return bounds_of(document.level(), objects, document.setup()).value_or(Rect{});
    }

    /// Those of the one selected object, if it has any.
    std::vector<Handle> handles() const {
        std::vector<Handle> found;
        if (document.selection().size() != 1) return found;
        with_object(document.level(), document.selection().front(), [&]<class T>(const T& object) {
            if (object.locked || object.hidden) return;
            if constexpr (HasSize<T>) {
                const Rect box = box_of(object);
                // On a box of a few pixels they would leave nothing to drag it by.
                if (std::max(box.size().x, box.size().y) < 4 * context.pick_radius()) return;
                for (const Vec2 side : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}})
                    if (side.x * side.y != 0 || std::min(box.size().x, box.size().y) > 6 * context.pick_radius())
                        found.push_back({box.centre() + side * box.size() / 2.F, side});
            } else if constexpr (HasPoints<T>) {
                for (std::size_t index = 0; index < object.points.size(); ++index)
                    found.push_back({object.points[index], {}, index});
                for (std::size_t index = 1; index < object.points.size(); ++index)
                    found.push_back({(object.points[index - 1] + object.points[index]) / 2.F, {}, index, true});
            }
        });
        return found;
    }

    std::optional<Handle> handle_at(Vec2 at) const {
        for (const Handle& handle : handles())
            if (within(handle.at, at, 1.4F * context.pick_radius())) return handle;
        return std::nullopt;
    }

    /// With their twins, which move as they do and so are nothing to line up with.
    Selection moving_objects() const {
        const Level& level = document.level();
        if (document.selection().empty() || level.symmetry == Symmetry::none) return document.selection();
        const Rect box = box_around(document.selection());
        const Rect image = Rect::spanning(mirrored(box.low, level), mirrored(box.high, level));
        Selection all;
        std::ranges::set_union(document.selection(), objects_in(level, document.setup(), image.grown(0.1F)),
                               std::back_inserter(all));
        return all;
    }

    /// Runs `drag` once the pointer has really left `from`, so that a click changes nothing.
    Drag after_threshold(Vec2 from, const Drag& drag, const std::function<void()>& on_click = {}) const {
        return [this, from, drag, on_click, started = false](const Pointer& pointer) mutable {
            started = started || !within(from, pointer.at, 0.8F * context.pick_radius());
            if (started)
                drag(pointer);
            else if (pointer.released && on_click)
                on_click();
        };
    }

    Drag grab(const Handle& handle) const {
        if (handle.side != Vec2{}) return after_threshold(handle.at, resize(handle));
        if (!ui.window.input().shift() || handle.inserts) return after_threshold(handle.at, move_point(handle));
        ui.edit([&](Draft& draft) {
            draft.lead = handle.at;
            edit_selected_paths(draft, [&](std::vector<Vec2>& points) {
                if (points.size() > 2) points.erase(points.begin() + static_cast<std::ptrdiff_t>(handle.point));
            });
        });
        return {};
    }

    Drag resize(const Handle& handle) const {
        return [this, handle, start = box_around(document.selection()),
                ignored = moving_objects()](const Pointer& pointer) {
            const Vec2 to = context.snapped(pointer.at, ignored);
            Rect box = start;
            for (const int axis : {0, 1})
                if (handle.side[axis] != 0) (handle.side[axis] < 0 ? box.low : box.high)[axis] = to[axis];
            box = Rect::spanning(box.low, box.high);
            context.painter().label(pointer.at, fmt::format("{:.0f} x {:.0f}", box.size().x, box.size().y),
                                    palette::text, {0, -22});
            if (pointer.moved) ui.preview([&](Draft& draft) { resize_selection(draft, box); });
        };
    }

    Drag move_point(const Handle& handle) const {
        return [this, handle, ignored = moving_objects()](const Pointer& pointer) {
            const Vec2 to = context.snapped(pointer.at, ignored);
            if (!pointer.moved) return;
            ui.preview([&](Draft& draft) {
                draft.lead = handle.at;
                edit_selected_paths(draft, [&](std::vector<Vec2>& points) {
                    if (handle.inserts) points.insert(points.begin() + static_cast<std::ptrdiff_t>(handle.point), to);
                    points[handle.point] = quantize(to);
                    // Symmetry may add one more, and a file holds up to 1,000.
                    check_length(points.size(), {"points", 0, 998});
                });
            });
        };
    }

    Drag move(Vec2 from, ObjectRef grabbed) const {
        return [this, from, start = box_around({&grabbed, 1}), ignored = moving_objects()](const Pointer& pointer) {
            Vec2 offset = pointer.at - from;
            offset += context.snap_offset({start.low + offset, start.high + offset}, ignored);
            if (!pointer.moved) return;
            ui.preview([&](Draft& draft) {
                draft.lead = from;
                move_selection(draft, offset);
            });
        };
    }

    Drag box_select(Vec2 from, const Selection& kept) const {
        return [this, from, kept](const Pointer& pointer) {
            const Rect box = Rect::spanning(from, pointer.at);
            context.painter().fill(box, rgba(palette::accent, 0.1F));
            context.painter().frame(box, rgba(palette::accent));
            if (!pointer.moved) return;
            Selection all;
            std::ranges::set_union(kept, objects_in(document.level(), document.setup(), box), std::back_inserter(all));
            document.select(std::move(all));
        };
    }

    void outline(const OverlayPainter& painter, std::span<const ObjectRef> objects, ImU32 color) const {
        const Rect visible = context.camera.visible();
        each_of(document.level(), objects, [&]<class T>(const T& object) {
            if constexpr (HasPoints<T>)
                painter.path(object.points, color, 3);
            else if (const Rect box = object_bounds(object, document.setup()); box.touches(visible))
                painter.frame(box.grown(0.4F * context.pick_radius()), color, 1.5F);
        });
    }
};

} // namespace

void add_select_tool(Toolbox& tools) { tools.add<SelectTool>(); }

} // namespace wd
