#include "editor/report/chart.hpp"

#include "common/core/assert.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace wd {
namespace {

// In pixels at scale 1.
constexpr Vec2 number_spacing{56, 40};
constexpr Vec2 category_spacing{40, 16};
constexpr Vec2 smallest_labelled_cell{26, 15};
constexpr float label_gap = 5;

struct AxisLabel {
    double at;
    ChartLabel label;
};

/// About `count` round numbers.
std::vector<AxisLabel> number_labels(double low, double high, int count) {
    const double rough = (high - low) / std::max(count, 1);
    if (!(rough > 0)) return {{low, {fmt::format("{:g}", low)}}};
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 7 * power ? 10 : (rough > 3 * power ? 5 : (rough > 1.4 * power ? 2 : 1)));
    std::vector<AxisLabel> labels;
    for (auto index = static_cast<std::int64_t>(std::ceil(low / step - 1e-6));
         static_cast<double>(index) * step <= high + step * 1e-6; ++index) {
        const double value = static_cast<double>(index) * step;
        labels.push_back({value, {fmt::format("{:g}", value)}});
    }
    return labels;
}

/// As many as fit an axis that is `length` long at scale 1. `dimension` is 0 for x and 1 for y.
std::vector<AxisLabel> labels_of(const ChartAxis& axis, float length, int dimension) {
    if (!axis.is_shown) return {};
    if (axis.categories.empty())
        return number_labels(axis.low, axis.high, static_cast<int>(length / number_spacing[dimension]));
    const float pitch = length / static_cast<float>(axis.categories.size());
    const auto stride = static_cast<std::size_t>(1 + category_spacing[dimension] / pitch);
    std::vector<AxisLabel> labels;
    for (std::size_t index = 0; index < axis.categories.size(); index += stride)
        labels.push_back({static_cast<double>(index) + 0.5, axis.categories[index]});
    return labels;
}

} // namespace

ChartAxis ChartAxis::numeric(double low, double high, std::string title) { return {low, high, std::move(title)}; }

ChartAxis ChartAxis::of_categories(std::vector<ChartLabel> names, std::string title) {
    const auto count = static_cast<double>(names.size());
    return {0, count, std::move(title), std::move(names), count > 0};
}

ChartLayout::ChartLayout(const Chart& chart, ChartBackend& backend, const Rect& frame, float scale)
    : chart_(chart), backend_(backend), scale_(scale), frame_(frame), plot_(frame),
      values_{{chart.x.low, chart.y.low}, {chart.x.high, chart.y.high}} {
    WD_ASSERT(chart.items.empty() || chart.hover);
    // A range of one value still needs a size, and one that a float can tell from that value.
    for (const int axis : {0, 1})
        if (values_.high[axis] <= values_.low[axis])
            values_.high[axis] = values_.low[axis] + std::max(0.01F, std::abs(values_.low[axis]) / 1000);
    if (chart.y.is_shown) {
        float margin = 40 * scale;
        for (const ChartLabel& category : chart.y.categories)
            margin = std::max(margin, backend.text_width(category.words) + 2 * label_gap * scale);
        plot_.low.x += std::min(margin, 0.7F * frame.size().x);
    }
    if (chart.x.is_shown) plot_ = {plot_.low + Vec2{0, 8} * scale, plot_.high - Vec2{20, 38} * scale};
    plot_.high = upper(plot_.high, plot_.low + 1.F);
}

Vec2 ChartLayout::to_pixels(Vec2 position) const {
    const Vec2 fraction = (position - values_.low) / values_.size();
    return frame_.nearest(plot_.low + plot_.size() * Vec2{fraction.x, 1 - fraction.y});
}

std::vector<Vec2> ChartLayout::to_pixels(std::span<const Vec2> positions) const {
    std::vector<Vec2> pixels;
    pixels.reserve(positions.size());
    for (const Vec2 position : positions) pixels.push_back(to_pixels(position));
    return pixels;
}

std::optional<std::size_t> ChartLayout::item_at(Vec2 pixel) const {
    // An item on the plot's edge can be hit from just outside it too.
    if (plot_.grown(8 * scale_).contains(pixel)) pixel = plot_.grown(-0.25F).nearest(pixel);
    const Vec2 fraction = (pixel - plot_.low) / plot_.size();
    const Vec2 position = values_.low + values_.size() * Vec2{fraction.x, 1 - fraction.y};
    const auto item = std::ranges::find_if(chart_.items, [&](const Rect& area) { return area.contains(position); });
    if (item == chart_.items.end()) return std::nullopt;
    return item - chart_.items.begin();
}

void ChartLayout::draw() const {
    draw_axes();
    draw(chart_.marks);
}

void ChartLayout::draw(std::span<const ChartMark> marks) const {
    for (const ChartMark& each : marks) std::visit([this](const auto& shape) { draw_mark(shape); }, each);
}

void ChartLayout::draw_axes() const {
    if (chart_.x.is_shown) {
        backend_.box(plot_, palette::ink, 1);
        backend_.text({plot_.centre().x, plot_.high.y + 28 * scale_}, chart_.x.title, palette::faint,
                      TextAlign::centre);
    }
    for (const auto& [at, label] : labels_of(chart_.x, plot_.size().x / scale_, 0))
        backend_.text({to_pixels(Vec2{at, 0}).x, plot_.high.y + 10 * scale_}, label.words, label.color,
                      TextAlign::centre);
    for (const auto& [at, label] : labels_of(chart_.y, plot_.size().y / scale_, 1)) {
        const float y = to_pixels(Vec2{0, at}).y;
        if (chart_.y.categories.empty())
            backend_.line(std::array{Vec2{plot_.low.x, y}, Vec2{plot_.high.x, y}}, palette::white, 0.08F, 1);
        backend_.text({plot_.low.x - label_gap * scale_, y}, label.words, label.color, TextAlign::right);
    }
}

void ChartLayout::draw_mark(const mark::Box& box) const {
    if (box.outline == 0) {
        backend_.box(to_pixels(box.area), box.color, box.alpha);
        return;
    }
    const auto [low, high] = to_pixels(box.area).grown(-1);
    backend_.line(std::array{low, Vec2{high.x, low.y}, high, Vec2{low.x, high.y}, low}, box.color, box.alpha,
                  box.outline * scale_);
}

void ChartLayout::draw_mark(const mark::Line& line) const {
    backend_.line(to_pixels(line.points), line.color, line.alpha, line.width * scale_);
}

void ChartLayout::draw_mark(const mark::Band& band) const {
    WD_ASSERT(band.low.size() == band.high.size());
    backend_.band(to_pixels(band.low), to_pixels(band.high), band.color, band.alpha);
}

void ChartLayout::draw_mark(const mark::Dot& dot) const {
    backend_.circle(to_pixels(dot.at), dot.radius * scale_, dot.color, dot.outline * scale_);
}

void ChartLayout::draw_mark(const mark::Pointer& pointer) const {
    const Vec2 tip = to_pixels(pointer.tip);
    backend_.band(std::array{tip, tip}, std::array{tip + Vec2{-6, -10} * scale_, tip + Vec2{6, -10} * scale_},
                  pointer.color, 1);
}

void ChartLayout::draw_mark(const mark::Text& text) const {
    if (text.cell) {
        const Vec2 room = *text.cell * plot_.size() / values_.size() / scale_;
        if (room.x < smallest_labelled_cell.x || room.y < smallest_labelled_cell.y) return;
    }
    backend_.text(to_pixels(text.at), text.words, text.color, text.align);
}

} // namespace wd
