#pragma once

#include "common/content/palette.hpp"
#include "common/core/geometry.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// A chart is described once, as data. `ChartLayout` turns that into pixels, for the editor's ImGui back end and the
// report's SVG one alike.
namespace wd {

enum class TextAlign : std::uint8_t { left, centre, right };

// Positions are in the units of the axes, with y going up, and may be infinite to reach the chart's edge. Widths and
// radii are in pixels at scale 1.
namespace mark {

struct Box {
    Rect area;
    Color color;
    float alpha = 1;
    float outline = 0; ///< Its width, or 0 to fill the box.
};

struct Line {
    std::vector<Vec2> points;
    Color color;
    float alpha = 1;
    float width = 1;
};

/// The area between two lines that have as many points, such as a confidence interval.
struct Band {
    std::vector<Vec2> low;
    std::vector<Vec2> high;
    Color color;
    float alpha = 1;
};

struct Dot {
    Vec2 at;
    Color color;
    float radius = 3.5F;
    float outline = 0; ///< Its width, or 0 to fill the dot.
};

/// A small triangle that points down at a position.
struct Pointer {
    Vec2 tip;
    Color color;
};

struct Text {
    Vec2 at;
    std::string words;
    Color color = palette::text;
    TextAlign align = TextAlign::centre;
    std::optional<Vec2> cell; ///< If set, the text is left out where a cell of that size is too small for a figure.
};

} // namespace mark

using ChartMark = std::variant<mark::Box, mark::Line, mark::Band, mark::Dot, mark::Pointer, mark::Text>;

struct ChartLabel {
    std::string words;
    Color color = palette::faint;
};

struct ChartAxis {
    /// Labelled with round numbers.
    static ChartAxis numeric(double low, double high, std::string title = "");
    /// Category `n` runs from `n` to `n + 1`.
    static ChartAxis of_categories(std::vector<ChartLabel> names, std::string title = "");
    static ChartAxis hidden(double low, double high) { return {.low = low, .high = high, .is_shown = false}; }

    double low = 0;
    double high = 1;
    std::string title; ///< Only the x axis has room for one.
    std::vector<ChartLabel> categories;
    bool is_shown = true;
};

/// What an item of a chart shows under the mouse.
struct ChartHover {
    std::string tooltip;
    std::vector<ChartMark> highlight;
    bool is_clickable = true;
};

struct Chart {
    // For a report's caption. In the editor, the panel around the chart says these.
    std::string title;
    std::vector<ChartLabel> legend;

    ChartAxis x;
    ChartAxis y;
    std::optional<float> height;  ///< In pixels at scale 1. With none, it fills the space that it is given.
    std::vector<ChartMark> marks; ///< Back to front.

    /// The areas that respond to the mouse. A click gives an index into these.
    std::vector<Rect> items;
    /// It is asked for one item at a time, since a sweep has thousands. It may refer to what the chart was made from.
    std::function<ChartHover(std::size_t item)> hover;
};

/// Draws shapes, in pixels with y going down.
class ChartBackend {
public:
    ChartBackend() = default;
    ChartBackend(const ChartBackend&) = delete;
    ChartBackend& operator=(const ChartBackend&) = delete;
    virtual ~ChartBackend() = default;

    virtual void box(const Rect& area, Color color, float alpha) = 0;
    virtual void line(std::span<const Vec2> points, Color color, float alpha, float width) = 0;
    virtual void band(std::span<const Vec2> low, std::span<const Vec2> high, Color color, float alpha) = 0;
    /// An `outline` of 0 fills it.
    virtual void circle(Vec2 centre, float radius, Color color, float outline) = 0;
    /// Centred in y.
    virtual void text(Vec2 at, const std::string& words, Color color, TextAlign align) = 0;
    virtual float text_width(const std::string& words) const = 0;
};

/// A chart, fitted to a frame of a back end's pixels.
class ChartLayout {
public:
    ChartLayout(const Chart& chart, ChartBackend& backend, const Rect& frame, float scale);

    /// The axes and the marks.
    void draw() const;
    void draw(std::span<const ChartMark> marks) const;

    Vec2 to_pixels(Vec2 position) const;
    Rect to_pixels(const Rect& area) const { return Rect::spanning(to_pixels(area.low), to_pixels(area.high)); }
    std::optional<std::size_t> item_at(Vec2 pixel) const;

private:
    std::vector<Vec2> to_pixels(std::span<const Vec2> positions) const;
    void draw_axes() const;
    void draw_mark(const mark::Box& box) const;
    void draw_mark(const mark::Line& line) const;
    void draw_mark(const mark::Band& band) const;
    void draw_mark(const mark::Dot& dot) const;
    void draw_mark(const mark::Pointer& pointer) const;
    void draw_mark(const mark::Text& text) const;

    const Chart& chart_;
    ChartBackend& backend_;
    float scale_;
    Rect frame_;
    Rect plot_;   ///< The frame, less the axes' margins.
    Rect values_; ///< What the plot shows.
};

} // namespace wd
