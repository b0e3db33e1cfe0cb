#include "editor/plots/charts.hpp"

#include "common/gfx/widgets.hpp"

#include <fmt/core.h>

#include <utility>

namespace wd {
namespace {

class ImGuiChartBackend final : public ChartBackend {
public:
    void box(const Rect& area, Color color, float alpha) override {
        list_.AddRectFilled(im(area.low), im(area.high), rgba(color, alpha));
    }

    void line(std::span<const Vec2> points, Color color, float alpha, float width) override {
        // Segment by segment, since ImGui's polylines grow spikes at sharp corners.
        for (std::size_t end = 1; end < points.size(); ++end)
            list_.AddLine(im(points[end - 1]), im(points[end]), rgba(color, alpha), width);
    }

    void band(std::span<const Vec2> low, std::span<const Vec2> high, Color color, float alpha) override {
        // Anti-aliased edges would show as seams between the quads.
        const ImDrawListFlags flags = std::exchange(list_.Flags, ImDrawListFlags_None);
        for (std::size_t end = 1; end < low.size(); ++end)
            list_.AddQuadFilled(im(high[end - 1]), im(high[end]), im(low[end]), im(low[end - 1]), rgba(color, alpha));
        list_.Flags = flags;
    }

    void circle(Vec2 centre, float radius, Color color, float outline) override {
        if (outline > 0)
            list_.AddCircle(im(centre), radius, rgba(color), 0, outline);
        else
            list_.AddCircleFilled(im(centre), radius, rgba(color));
    }

    void text(Vec2 at, const std::string& words, Color color, TextAlign align) override {
        const Vec2 pivot{static_cast<float>(align) / 2, 0.5F};
        list_.AddText(im(at - vec(ImGui::CalcTextSize(words.c_str())) * pivot), rgba(color), words.c_str());
    }

    float text_width(const std::string& words) const override { return ImGui::CalcTextSize(words.c_str()).x; }

private:
    ImDrawList& list_ = *ImGui::GetWindowDrawList();
};

} // namespace

std::optional<std::size_t> draw_chart(const Chart& chart, std::string_view click_hint) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    Vec2 size = upper(vec(ImGui::GetContentRegionAvail()), Vec2(scaled(80)));
    if (chart.height) size.y = std::max(1.F, scaled(*chart.height));
    const ScopedId id(chart.title);
    const bool clicked = ImGui::InvisibleButton("chart", im(size));

    ImGuiChartBackend backend;
    const ChartLayout layout(chart, backend, {corner, corner + size}, scaled(1));
    layout.draw();
    const std::optional<std::size_t> item =
        ImGui::IsItemHovered() ? layout.item_at(vec(ImGui::GetMousePos())) : std::nullopt;
    if (!item) return std::nullopt;

    const ChartHover hover = chart.hover(*item);
    layout.draw(hover.highlight);
    tooltip(hover.is_clickable ? fmt::format("{}\n{}", hover.tooltip, click_hint) : hover.tooltip);
    if (!hover.is_clickable) return std::nullopt;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return clicked ? item : std::nullopt;
}

} // namespace wd
