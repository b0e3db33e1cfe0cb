#include "common/gfx/minimap.hpp"

#include "common/gfx/scene.hpp"
#include "common/gfx/textures.hpp"

namespace wd {

Camera Minimap::draw(ImDrawList& list, const Rect& area, const Content& content, const View& view,
                     const FallenSet& fallen, std::span<const Rect> frames) {
    if (picture_of_.lock().get() != &content || fallen_then_ != fallen.in_order().size()) {
        make_overview(picture_, content.terrain, fallen, 256, rgba({22, 40, 34}));
        picture_of_ = content.weak_from_this();
        fallen_then_ = fallen.in_order().size();
    }
    Camera camera{area};
    camera.frame(content.terrain.bounds());
    const Rect map = camera.to_screen(content.terrain.bounds());
    const float dot = ImGui::GetFontSize() / 8;
    const auto mark = [&](Vec2 at, float half, Color color) {
        list.AddRectFilled(im(camera.to_screen(at) - half), im(camera.to_screen(at) + half), rgba(color));
    };

    // The picture comes first and nothing is clipped, so that all the rest takes one draw call.
    list.AddImage(picture_.for_imgui(), im(map.low), im(map.high));
    for (const Lane& lane : content.level().lanes)
        for (std::size_t leg = 0; leg + 1 < lane.points.size(); ++leg)
            list.AddLine(im(map.nearest(camera.to_screen(lane.points[leg]))),
                         im(map.nearest(camera.to_screen(lane.points[leg + 1]))), rgba({112, 94, 62}, 0.7F),
                         1.5F * dot);
    for (ObstacleId id = 0; id < content.terrain.first_tree(); ++id)
        if (const BuildingSpec& spec = content.buildings[id]; !fallen.contains(id))
            draw_emblem(list, camera.to_screen(spec.at), dot * (spec.is_core ? 2.5F : 1.25F), spec.team,
                        color_of(spec.team));
    for (const MinionBody& minion : view.minions) mark(minion.at, dot / 2, color_of(minion.team));
    const auto mark_wizard = [&](const WizardBody& wizard) {
        if (!wizard.alive) return;
        draw_emblem(list, camera.to_screen(wizard.at), 2.25F * dot, wizard.team, palette::white);
        draw_emblem(list, camera.to_screen(wizard.at), 1.5F * dot, wizard.team, color_of(wizard.team));
    };
    std::ranges::for_each(view.enemies, mark_wizard);
    std::ranges::for_each(view.allies, mark_wizard);
    if (const auto storm = storm_radius(view.match, view.tick, content)) {
        for (int step = 0; step < 64; ++step)
            list.PathLineTo(
                im(map.nearest(map.centre() + turn_of(0.0982F * static_cast<float>(step)) * (*storm * camera.scale))));
        list.PathStroke(rgba(palette::storm), ImDrawFlags_Closed, 0.75F * dot);
    }
    for (const Rect& frame : frames)
        list.AddRect(im(map.nearest(camera.to_screen(frame.low))), im(map.nearest(camera.to_screen(frame.high))),
                     rgba(palette::white, 0.55F));
    list.AddRect(im(map.low - 2.F), im(map.high + 2.F), rgba(palette::ink, 0.85F), 2, 0, 4);
    list.AddRect(im(map.low - 4.F), im(map.high + 4.F), rgba(palette::faint, 0.55F), 3);
    return camera;
}

} // namespace wd
