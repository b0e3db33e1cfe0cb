#include "editor/ui/lab/heat_overlay.hpp"

#include "common/content/field_ref.hpp"
#include "editor/report/colors.hpp"

#include <fmt/core.h>

namespace wd {

void HeatOverlay::draw(const Lab& lab, bool is_stale, const OverlayPainter& painter) {
    const Heat& heat = lab.live.results().heat;
    if (!lab.heat || heat.counts.empty()) return;
    if (std::vector<float> shades = heat.shades(*lab.heat, lab.heat_team); shades != shown_) {
        shown_ = std::move(shades);
        std::vector<std::uint32_t> pixels(shown_.size());
        std::ranges::transform(shown_, pixels.begin(),
                               [](float shade) { return rgba(heat_color(shade), 0.85F * heat_opacity(shade)); });
        picture_.fill(heat.columns, heat.rows, pixels, false);
    }
    painter.list.AddImage(picture_.for_imgui(), painter.at({0, 0}),
                          painter.at(Vec2{heat.columns, heat.rows} * heat.cell), {0, 0}, {1, 1},
                          is_stale ? rgba(palette::faint, 0.35F) : rgba(palette::white));
    const Rect visible = painter.camera.visible();
    std::string title(word_for(*lab.heat));
    if (lab.heat_team != Team::neutral) title += fmt::format(": team {}", number_of(lab.heat_team));
    if (is_stale) title += " (stale: from before your edits; F6 lets the bots fight again)";
    painter.label({visible.centre().x, visible.low.y}, title, is_stale ? palette::danger : palette::accent, {0, 16});
}

} // namespace wd
