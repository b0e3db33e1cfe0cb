#include "editor/report/svg.hpp"

#include "common/core/text.hpp"

#include <fmt/format.h>

namespace wd {
namespace {

std::string list(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points) text += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    return text;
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

void Svg::box(const Rect& area, Color color, float opacity, std::string_view hint) {
    markup_ += fmt::format(
        R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}" opacity="{:.2f}">{}</rect>)",
        area.low.x, area.low.y, area.size().x, area.size().y, to_string(color), opacity,
        hint.empty() ? "" : "<title>" + escape_html(hint) + "</title>");
}

void Svg::boxes(std::span<const Rect> areas, Color color) {
    markup_ += fmt::format(R"(<path fill="{}" d=")", to_string(color));
    for (const Rect& area : areas)
        markup_ += fmt::format("M{:.1f} {:.1f}h{:.1f}v{:.1f}h-{:.1f}z", area.low.x, area.low.y, area.size().x,
                               area.size().y, area.size().x);
    markup_ += "\"/>";
}

void Svg::ring(Vec2 centre, float radius, Color color, float width) {
    markup_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="none" stroke="{}" stroke-width="{}"/>)",
                           centre.x, centre.y, radius, to_string(color), width);
}

void Svg::line(std::span<const Vec2> points, Color color, float width) {
    markup_ += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}"/>)", list(points),
                           to_string(color), width);
}

void Svg::area(std::span<const Vec2> points, Color color, float opacity) {
    markup_ += fmt::format(R"(<polygon points="{}" fill="{}" opacity="{}"/>)", list(points), to_string(color), opacity);
}

void Svg::label(Vec2 at, std::string_view words, Anchor anchor, Color color) {
    constexpr std::array anchors{"start", "middle", "end"};
    markup_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)", at.x, at.y + 4,
                           anchors[static_cast<std::size_t>(anchor)], to_string(color), escape_html(words));
}

} // namespace wd
