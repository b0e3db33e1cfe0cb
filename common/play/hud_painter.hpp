#pragma once

#include "common/gfx/theme.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <string_view>

namespace wd {

/// Draws the shapes and text of the HUD and menus into an ImGui draw list. Lengths are in pixels at interface scale 1.
struct HudPainter {
    ImDrawList& list;
    const Fonts& fonts;

    float scale() const { return fonts.body->FontSize / 16; }

    /// A box of that size whose top centre is `offset` from `anchor`.
    Rect place(Vec2 anchor, Vec2 offset, Vec2 size) const {
        const Vec2 top = anchor + offset * scale();
        return {top - Vec2{size.x / 2, 0} * scale(), top + Vec2{size.x / 2, size.y} * scale()};
    }

    void fill(const Rect& box, Color color, float alpha = 1, float rounding = 4) const {
        list.AddRectFilled(im(box.low), im(box.high), rgba(color, alpha), rounding * scale());
    }

    /// A box with its corners cut off.
    void chamfered_box(const Rect& box, std::optional<Color> inside, Color edge, float alpha, float corner) const {
        const float cut = corner * scale();
        const auto [low, high] = box;
        const std::array<ImVec2, 8> points{{{low.x + cut, low.y},
                                            {high.x - cut, low.y},
                                            {high.x, low.y + cut},
                                            {high.x, high.y - cut},
                                            {high.x - cut, high.y},
                                            {low.x + cut, high.y},
                                            {low.x, high.y - cut},
                                            {low.x, low.y + cut}}};
        if (inside) list.AddConvexPolyFilled(points.data(), points.size(), rgba(*inside, alpha));
        list.AddPolyline(points.data(), points.size(), rgba(edge, square(alpha)), ImDrawFlags_Closed,
                         std::max(1.F, std::floor(scale())));
    }

    static float width_of(std::string_view words, const ImFont* font) {
        return font
            ->CalcTextSizeA(font->FontSize, infinity, 0, std::to_address(words.begin()), std::to_address(words.end()))
            .x;
    }

    /// The part of `box` between two fractions of its width.
    void fill_part(const Rect& box, float from, float to, Color color) const {
        const auto x = [&](float share) { return box.low.x + box.size().x * bounded(share, 0.F, 1.F); };
        const ImU32 top = rgba(mixed(color, palette::white, 0.18F));
        const ImU32 bottom = rgba(mixed(color, palette::ink, 0.18F));
        if (x(to) > x(from))
            list.AddRectFilledMultiColor({x(from), box.low.y}, {x(to), box.high.y}, top, top, bottom, bottom);
    }

    /// `align` is 0 for text that starts at `at`, 0.5 for centred and 1 for text that ends there. It is centred in y.
    void text(Vec2 at, std::string_view words, Color color, ImFont* font = nullptr, float align = 0.5F,
              float alpha = 1) const {
        if (words.empty()) return;
        if (font == nullptr) font = fonts.strong;
        const char* const begin = std::to_address(words.begin());
        const char* const end = std::to_address(words.end());
        const Vec2 corner = at - Vec2{width_of(words, font), font->FontSize} * Vec2{align, 0.5F};
        if (color != palette::ink)
            list.AddText(font, font->FontSize, im(corner + std::ceil(font->FontSize / 32)),
                         rgba(palette::ink, 0.75F * alpha), begin, end);
        list.AddText(font, font->FontSize, im(corner), rgba(color, alpha), begin, end);
    }
};

} // namespace wd
