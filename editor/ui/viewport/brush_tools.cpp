#include "common/space/shapes.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <utility>

// Tools that add or remove many objects at once.
namespace wd {
namespace {

constexpr FieldInfo radius_info{"radius", {"units", 10, 2000}, Presence::always, "How wide the stroke is."};
constexpr FieldInfo spacing_info{"spacing", {"units", 10, 2000}, Presence::always, "The least distance between trees."};
constexpr FieldInfo density_info{
    "density", {"share", 0.01, 1}, Presence::always, "1 is as thick as the spacing allows."};
constexpr FieldInfo variety_info{"variety", {}, Presence::always, "How new trees look."};

void draw_brush_outline(const ToolContext& context, const OverlayPainter& painter, Color color) {
    if (!context.cursor) return;
    const float radius = context.options.brush.radius;
    painter.circle(mirrored(*context.cursor, context.ui.document.level()), radius, rgba(color, 0.4F));
    painter.circle(*context.cursor, radius, rgba(color), 1.5F);
}

class ForestBrush final : public Tool {
public:
    explicit ForestBrush(ToolContext& shared)
        : Tool(shared, {.name = "Forest brush",
                        .icon = icon::brush,
                        .key = 'B',
                        .help = "Drag to grow a forest. It keeps clear of lanes, zones and camps."}) {}

    Drag press(Vec2 /*at*/) override {
        ForestStroke stroke(document.content(), context.options.tree_brush(), document.revision());
        return [this, stroke](const Pointer& pointer) mutable {
            if (!pointer.moved || !stroke.move_to(pointer.at)) return;
            ui.preview([&](Draft& draft) {
                draft.level.trees.insert(draft.level.trees.end(), stroke.trees().begin(), stroke.trees().end());
            });
        };
    }

    void draw(const OverlayPainter& painter) const override { draw_brush_outline(context, painter, palette::health); }

    void draw_options() override {
        option_row(ui, refer_to(radius_info, context.options.brush.radius));
        option_row(ui, refer_to(spacing_info, context.options.brush.spacing));
        option_row(ui, refer_to(density_info, context.options.brush.density));
        option_row(ui, refer_to(variety_info, std::get<Tree>(context.options.prototypes).variety));
    }
};

class Eraser final : public Tool {
public:
    explicit Eraser(ToolContext& shared)
        : Tool(shared, {.name = "Eraser",
                        .icon = icon::eraser,
                        .key = 'E',
                        .help = "Drag to clear trees and ornaments. With Shift it takes everything."}) {}

    Drag press(Vec2 at) override {
        // Each frame's edit starts from the level as it was at the press, so that is where it looks.
        return [this, before = document.content(), last = at, doomed = Selection{}](const Pointer& pointer) mutable {
            if (!pointer.moved) return;
            Selection all;
            std::ranges::set_union(doomed, swept(before->setup, std::exchange(last, pointer.at), pointer.at),
                                   std::back_inserter(all));
            if (all.size() == doomed.size()) return;
            doomed = std::move(all);
            ui.preview([&](Draft& draft) {
                draft.selection = doomed;
                erase_selection(draft);
            });
        };
    }

    void draw(const OverlayPainter& painter) const override { draw_brush_outline(context, painter, palette::danger); }
    void draw_options() override { option_row(ui, refer_to(radius_info, context.options.brush.radius)); }

private:
    Selection swept(const Setup& setup, Vec2 from, Vec2 to) const {
        const float radius = context.options.brush.radius;
        Selection touched = objects_in(setup.level, setup, Rect::spanning(from, to).grown(radius));
        std::erase_if(touched, [&](ObjectRef object) {
            const Vec2 centre = bounds_of(setup.level, {&object, 1}, setup).value_or(Rect{}).centre();
            return (!info_of(object.kind).is_erasable && !ui.window.input().shift()) ||
                   !within(nearest_on_segment(from, to, centre), centre, radius);
        });
        return touched;
    }
};

class TreeLineTool final : public Tool {
public:
    explicit TreeLineTool(ToolContext& shared)
        : Tool(shared, {.name = "Line of trees", .icon = icon::dots, .key = 'I', .help = "Drag out a row of trees."}) {}

    Drag press(Vec2 at) override { return drag_to_place(context, at, placement()); }
    void draw(const OverlayPainter& painter) const override { draw_placement(context, painter, placement()); }

    void draw_options() override {
        option_row(ui, refer_to(spacing_info, context.options.brush.spacing));
        option_row(ui, refer_to(variety_info, std::get<Tree>(context.options.prototypes).variety));
    }

private:
    Placement placement() const {
        return
            [this](Vec2 from, Vec2 to) { return Level{.trees = trees_along(from, to, context.options.tree_brush())}; };
    }
};

class StampTool final : public Tool {
public:
    explicit StampTool(ToolContext& shared)
        : Tool(shared, {.name = "Stamp",
                        .icon = icon::stamp,
                        .key = 'K',
                        .help = "Click to place the stamp. Make one from a selection with Edit > Save as a stamp."}) {}

    Drag press(Vec2 at) override { return drag_to_place(context, at, placement()); }
    void draw(const OverlayPainter& painter) const override { draw_placement(context, painter, placement()); }

    void draw_options() override {
        SharedToolOptions& options = context.options;
        form_label("Stamp");
        if (!ImGui::BeginCombo("##stamp", options.stamp_name.c_str())) return;
        for (const Path& file : files_in(stamps_folder(), level_ending)) {
            const ScopedId id(file.native());
            if (!plain_selectable(short_name(file), short_name(file) == options.stamp_name)) continue;
            ui.attempt([&] {
                options.stamp = open_level(file).pack.level;
                options.stamp_name = short_name(file);
            });
        }
        ImGui::EndCombo();
    }

private:
    Placement placement() const {
        return [this](Vec2 /*from*/, Vec2 to) {
            Level group = context.options.stamp;
            const Vec2 offset = quantize(to) - centre_of(group, document.setup());
            each_object(group, [&](ObjectRef, auto& object) {
                map_points(object, [&](Vec2 point) { return point + offset; });
            });
            return group;
        };
    }
};

} // namespace

void add_brush_tools(Toolbox& tools) {
    tools.add<ForestBrush>();
    tools.add<Eraser>();
    tools.add<TreeLineTool>();
    tools.add<StampTool>();
}

} // namespace wd
