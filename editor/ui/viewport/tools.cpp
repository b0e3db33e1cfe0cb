#include "editor/ui/viewport/tools.hpp"

#include "common/core/assert.hpp"

#include <utility>

namespace wd {

Team ToolContext::team_at(Vec2 at) const {
    constexpr std::array teams{Team::one, Team::one, Team::two, Team::neutral};
    if (options.team != TeamChoice::by_place) return teams[static_cast<std::size_t>(options.team)];
    const Level& level = ui.document.level();
    return (level.symmetry == Symmetry::top_bottom ? at.y <= level.height / 2 : at.x <= level.width / 2) ? Team::one
                                                                                                         : Team::two;
}

Vec2 ToolContext::snap_offset(const Rect& box, const Selection& ignored) const {
    const bool free = ui.window.input().control();
    // With no grid, places are still round: whole units, or tenths when close up.
    const float finest = camera.scale > 4 ? 0.1F : 1;
    const Snapping snapping{settings.snap_to_grid && !free ? settings.grid : finest,
                            settings.snap_to_objects && !free ? pick_radius() : 0};
    const Snap result = snap(ui.document.level(), ui.document.setup(), box, ignored, snapping);
    const Rect visible = camera.visible();
    const ImU32 color = rgba(palette::storm, 0.7F);
    if (const auto x = result.guides[0]) painter().line({*x, visible.low.y}, {*x, visible.high.y}, color);
    if (const auto y = result.guides[1]) painter().line({visible.low.x, *y}, {visible.high.x, *y}, color);
    return result.offset;
}

Toolbox::Toolbox(UiContext& ui, const EditorSettings& settings, const Camera& camera) : context{ui, settings, camera} {
    groups_.emplace_back();
    add_select_tool(*this);
    add_placing_tools(*this);
    groups_.emplace_back();
    add_brush_tools(*this);
    add_scattering_tools(*this);
    add_measuring_tools(*this);
    add_scenario_tool(*this);
    current_ = groups_.front().front().get();
}

void Toolbox::use(std::string_view name) {
    Tool* chosen = nullptr;
    for (const Group& group : groups_)
        for (const auto& tool : group)
            if (tool->info.name == name) chosen = tool.get();
    WD_ASSERT(chosen != nullptr);
    context.ui.release_input();
    context.ui.document.commit();
    if (chosen != current_ && !chosen->info.keeps_selection) context.ui.document.select({});
    current_ = chosen;
}

void Toolbox::update(Vec2 at, bool hovered) {
    UiContext& ui = context.ui;
    const auto& button = ui.window.input()[Button::left];
    context.cursor = hovered || context.drag ? std::optional(at) : std::nullopt;
    if (hovered && button.pressed) {
        ui.document.commit();
        ui.tell("");
        context.drag = current_->press(at);
        last_pointer_.reset();
    }
    if (!context.drag) return;
    // It is taken out while it runs, since it may end itself.
    Drag drag = std::exchange(context.drag, [](const Pointer&) {});
    drag({at, std::exchange(last_pointer_, at) != at, !button.down});
    if (context.drag) context.drag = button.down ? std::move(drag) : nullptr;
}

void Toolbox::draw(const OverlayPainter& painter) const {
    for (const Group& group : groups_)
        for (const auto& tool : group) tool->draw_always(painter, tool.get() == current_);
    current_->draw(painter);
}

void Toolbox::release_input() {
    context.drag = nullptr;
    while (current_->pending_clicks() > 0) current_->drop_last_click();
}

} // namespace wd
