#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/theme.hpp"

#include <span>
#include <string>

namespace wd {

template <class Object> Color team_color_or(const Object& object, Color otherwise) {
    if constexpr (requires { object.team; })
        return color_of(object.team);
    else
        return otherwise;
}

/// Draws guides over the viewport. Places are the arena's; widths and sizes are pixels at the interface's scale.
struct OverlayPainter {
    ImDrawList& list;
    const Camera& camera;

    ImVec2 at(Vec2 world) const { return im(camera.to_screen(world)); }

    void line(Vec2 from, Vec2 to, ImU32 color, float width = 1) const {
        list.AddLine(at(from), at(to), color, scaled(width));
    }
    void frame(const Rect& box, ImU32 color, float width = 1) const {
        list.AddRect(at(box.low), at(box.high), color, 0, 0, scaled(width));
    }
    void fill(const Rect& box, ImU32 color) const { list.AddRectFilled(at(box.low), at(box.high), color); }
    void dot(Vec2 centre, float radius, ImU32 color) const { list.AddCircleFilled(at(centre), scaled(radius), color); }

    void circle(Vec2 centre, float radius, ImU32 color, float width = 1) const {
        list.AddCircle(at(centre), radius * camera.scale, color, 64, scaled(width));
    }

    void path(std::span<const Vec2> points, ImU32 color, float width) const {
        for (std::size_t index = 1; index < points.size(); ++index)
            line(points[index - 1], points[index], color, width);
    }

    void handle(Vec2 centre) const {
        const Rect box = Rect::around(centre, scaled(4) / camera.scale);
        fill(box, rgba(palette::white));
        frame(box, rgba(palette::ink));
    }

    /// Centred on the point, then moved by `nudge` pixels.
    void label(Vec2 centre, const std::string& words, Color color = palette::text, Vec2 nudge = {}) const {
        const Vec2 size = vec(ImGui::CalcTextSize(words.c_str()));
        const Vec2 corner = camera.to_screen(centre) + nudge * scaled(1) - size / 2.F;
        list.AddRectFilled(im(corner - Vec2{scaled(5), scaled(2)}), im(corner + size + Vec2{scaled(5), scaled(2)}),
                           rgba(palette::ink, 0.75F), scaled(4));
        list.AddText(im(corner), rgba(color), words.c_str());
    }
};

} // namespace wd
