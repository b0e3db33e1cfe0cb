#include "editor/plots/plot.hpp"

#include "editor/report/axis_marks.hpp"

#include <fmt/core.h>

namespace wd {

void draw_label(ImDrawList& list, Vec2 at, const std::string& words, Color color, Vec2 anchor) {
    list.AddText(im(at - vec(ImGui::CalcTextSize(words.c_str())) * anchor), rgba(color), words.c_str());
}

Plot::Plot(const char* id, const Rect& values, const std::string& across, bool marked_axes)
    : list(*ImGui::GetWindowDrawList()), values_{values.low, upper(values.high, values.low + 0.01F)} {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Vec2 size = upper(vec(ImGui::GetContentRegionAvail()), Vec2(scaled(80)));
    area_ = {corner + Vec2{scaled(40), scaled(8)}, corner + size - Vec2{scaled(20), scaled(38)}};
    clicked_ = ImGui::InvisibleButton(id, im(size));
    if (const Vec2 mouse = vec(ImGui::GetMousePos());
        ImGui::IsItemHovered() && area_.grown(scaled(8)).contains(mouse)) {
        const Vec2 share = (area_.nearest(mouse) - area_.low) / area_.size();
        hovered_ = values_.low + values_.size() * Vec2{share.x, 1 - share.y};
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }

    list.AddRectFilled(im(area_.low), im(area_.high), rgba(palette::ink));
    draw_label(list, {area_.centre().x, area_.high.y + scaled(20)}, across, palette::faint, {0.5F, 0});
    if (!marked_axes) return;
    for (const double y : round_marks(values_.low.y, values_.high.y, static_cast<int>(area_.size().y / scaled(40)))) {
        list.AddLine({area_.low.x, at(0, y).y}, {area_.high.x, at(0, y).y}, rgba(palette::white, 0.08F));
        label_beside(y, fmt::format("{:g}", y));
    }
    for (const double x : round_marks(values_.low.x, values_.high.x, static_cast<int>(area_.size().x / scaled(56))))
        label_below(x, fmt::format("{:g}", x));
}

Vec2 Plot::at(double x, double y) const {
    const Vec2 share = (Vec2{x, y} - values_.low) / values_.size();
    return area_.low + area_.size() * Vec2{share.x, 1 - share.y};
}

void Plot::label_below(double x, const std::string& words) const {
    draw_label(list, {at(x, 0).x, area_.high.y + scaled(2)}, words, palette::faint, {0.5F, 0});
}

void Plot::label_beside(double y, const std::string& words) const {
    draw_label(list, {area_.low.x - scaled(5), at(0, y).y}, words, palette::faint, {1, 0.5F});
}

} // namespace wd
