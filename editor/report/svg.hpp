#pragma once

#include "common/content/palette.hpp"
#include "common/core/geometry.hpp"

#include <span>
#include <string>

namespace wd {

/// Makes any text safe inside an element or a quoted attribute.
std::string escape_html(std::string_view text);

enum class Anchor : std::uint8_t { start, middle, end };

/// One captioned picture of a page.
class Svg {
public:
    Svg(std::string_view caption, Vec2 size);

    /// `hint` shows under the pointer.
    void box(const Rect& area, Color color, float opacity = 1, std::string_view hint = "");
    void ring(Vec2 centre, float radius, Color color, float width);
    void line(std::span<const Vec2> points, Color color, float width = 1);
    void line(Vec2 from, Vec2 to, Color color, float width = 1) { line(std::array{from, to}, color, width); }
    void area(std::span<const Vec2> points, Color color, float opacity);
    void label(Vec2 at, std::string_view words, Anchor anchor = Anchor::middle, Color color = palette::faint);
    void boxes(std::span<const Rect> areas, Color color);

    std::string finish() { return std::move(markup_) + "</svg></figure>\n"; }

private:
    std::string markup_;
};

} // namespace wd
