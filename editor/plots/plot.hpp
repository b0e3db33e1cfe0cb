#pragma once

#include "common/gfx/theme.hpp"

#include <optional>
#include <string>

namespace wd {

/// Axes that fill what is left of the present panel, to draw values on.
class Plot {
public:
    /// With `marked_axes` false it leaves room for the labels but draws none.
    Plot(const char* id, const Rect& values, const std::string& across, bool marked_axes = true);

    Vec2 at(double x, double y) const;
    const Rect& area() const { return area_; }

    /// The values under the mouse.
    std::optional<Vec2> hovered() const { return hovered_; }
    bool clicked() const { return clicked_; }

    void label_below(double x, const std::string& words) const;
    void label_beside(double y, const std::string& words) const;

    ImDrawList& list;

private:
    Rect values_;
    Rect area_;
    std::optional<Vec2> hovered_;
    bool clicked_ = false;
};

/// `anchor` runs from 0 for the text's left or top edge to 1 for its right or bottom.
void draw_label(ImDrawList& list, Vec2 at, const std::string& words, Color color, Vec2 anchor = {0.5F, 0.5F});

} // namespace wd
