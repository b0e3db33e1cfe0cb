#include "editor/report/svg.hpp"

#include "common/core/text.hpp"

#include <fmt/format.h>

#include <array>

namespace wd {
namespace {

std::string point_list(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points) text += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    return text;
}

std::string rect_attributes(const Rect& area) {
    return fmt::format(R"(x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")", area.low.x, area.low.y, area.size().x,
                       area.size().y);
}

} // namespace

std::string escape_html(std::string_view text) {
    std::string safe;
    for (const char letter : printable(text, 4096)) {
        if (std::string_view("<>&\"'").find(letter) != std::string_view::npos)
            safe += fmt::format("&#{};", static_cast<int>(letter));
        else
            safe += letter;
    }
    return safe;
}

Svg::Svg(std::string_view caption, Vec2 size)
    : markup_(fmt::format(
          R"(<figure><figcaption>{0}</figcaption><svg role="img" aria-label="{0}" viewBox="0 0 {1:.0f} {2:.0f}">)",
          escape_html(caption), size.x, size.y)) {}

void Svg::box(const Rect& area, Color color, float alpha) {
    markup_ += fmt::format(R"(<rect {} fill="{}" opacity="{:.2f}"/>)", rect_attributes(area), to_string(color), alpha);
}

void Svg::tooltip(const Rect& area, std::string_view words) {
    markup_ += fmt::format(R"(<rect {} opacity="0"><title>)", rect_attributes(area));
    std::vector<std::string> lines;
    for (const std::string_view each : split(words, '\n')) lines.push_back(escape_html(each));
    markup_ += joined(lines, "\n") + "</title></rect>";
}

void Svg::boxes(std::span<const Rect> areas, Color color) {
    markup_ += fmt::format(R"(<path fill="{}" d=")", to_string(color));
    for (const Rect& area : areas)
        markup_ += fmt::format("M{:.1f} {:.1f}h{:.1f}v{:.1f}h-{:.1f}z", area.low.x, area.low.y, area.size().x,
                               area.size().y, area.size().x);
    markup_ += "\"/>";
}

void Svg::circle(Vec2 centre, float radius, Color color, float outline) {
    markup_ +=
        fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}" stroke="{}" stroke-width="{}"/>)", centre.x,
                    centre.y, radius, outline > 0 ? "none" : to_string(color), to_string(color), outline);
}

void Svg::line(std::span<const Vec2> points, Color color, float alpha, float width) {
    markup_ += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" opacity="{}" stroke-width="{}"/>)",
                           point_list(points), to_string(color), alpha, width);
}

void Svg::band(std::span<const Vec2> low, std::span<const Vec2> high, Color color, float alpha) {
    const std::vector<Vec2> way_back(high.rbegin(), high.rend());
    markup_ += fmt::format(R"(<polygon points="{}{}" fill="{}" opacity="{}"/>)", point_list(low), point_list(way_back),
                           to_string(color), alpha);
}

void Svg::text(Vec2 at, const std::string& words, Color color, TextAlign align) {
    constexpr std::array anchors{"start", "middle", "end"};
    markup_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)", at.x, at.y + 4,
                           anchors[static_cast<std::size_t>(align)], to_string(color), escape_html(words));
}

/// The reader's browser picks the font, so this is a generous guess for the page's 12 pixels.
float Svg::text_width(const std::string& words) const { return 6.8F * static_cast<float>(words.size()); }

std::string to_svg(const Chart& chart) {
    constexpr float width = 520;
    const float top = chart.legend.empty() ? 0 : 22;
    const Rect frame{{0, top}, {width, top + chart.height.value_or(280)}};
    Svg svg(chart.title, frame.high);
    float x = 0;
    for (const auto& [words, color] : chart.legend) {
        svg.text({x, top / 2}, words, color, TextAlign::left);
        x += svg.text_width(words) + 16;
    }
    const ChartLayout layout(chart, svg, frame, 1);
    layout.draw();
    for (std::size_t item = 0; item < chart.items.size(); ++item)
        svg.tooltip(layout.to_pixels(chart.items[item]), chart.hover(item).tooltip);
    return svg.finish();
}

} // namespace wd
