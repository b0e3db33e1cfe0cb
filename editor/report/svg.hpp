#pragma once

#include "editor/report/chart.hpp"

#include <span>
#include <string>

namespace wd {

/// Makes any text safe inside an element or a quoted attribute.
std::string escape_html(std::string_view text);

/// Builds one `<figure>` of a report: a caption and an inline SVG.
class Svg final : public ChartBackend {
public:
    Svg(std::string_view caption, Vec2 size);

    void box(const Rect& area, Color color, float alpha) override;
    void line(std::span<const Vec2> points, Color color, float alpha, float width) override;
    void band(std::span<const Vec2> low, std::span<const Vec2> high, Color color, float alpha) override;
    void circle(Vec2 centre, float radius, Color color, float outline) override;
    void text(Vec2 at, const std::string& words, Color color, TextAlign align) override;
    float text_width(const std::string& words) const override;

    /// As one path, which is far shorter than an element for each.
    void boxes(std::span<const Rect> areas, Color color);
    void tooltip(const Rect& area, std::string_view words);

    std::string finish() { return std::move(markup_) + "</svg></figure>\n"; }

private:
    std::string markup_;
};

/// A `<figure>` of HTML.
std::string to_svg(const Chart& chart);

} // namespace wd
