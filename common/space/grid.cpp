#include "common/space/grid.hpp"

#include <numeric>

namespace wd {

template <class Visit> void Grid::each_cell_of(const Rect& box, const Visit& visit) const {
    const Cell first = cell_of(box.low - margin);
    const Cell last = cell_of(box.high + margin);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) visit(index_of({x, y}));
}

Grid::Grid(std::vector<Rect> boxes) : boxes_(std::move(boxes)) {
    if (boxes_.empty()) return;
    choose_cells();
    starts_.assign(columns_ * (static_cast<std::size_t>(last_cell_.y) + 1) + 1, 0);
    for (const Rect& box : boxes_) each_cell_of(box, [&](std::size_t cell) { ++starts_[cell]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (Id id = size(); id-- > 0;) each_cell_of(boxes_[id], [&](std::size_t cell) { entries_[--starts_[cell]] = id; });
}

/// Cells are small unless huge boxes or a huge spread would make memory outgrow the number of boxes.
void Grid::choose_cells() {
    Rect extent = boxes_.front();
    double area = 0;
    double sides = 0;
    for (const Rect& box : boxes_) {
        extent = extent.joined(box);
        const Vec2 size = box.grown(margin).size();
        area += double{size.x} * size.y;
        sides += double{size.x} + size.y;
    }
    const auto count = static_cast<double>(boxes_.size());
    const auto entries_with = [&](double side) {
        return (area + double{extent.size().x} * extent.size().y) / (side * side) + sides / side + count;
    };
    float side = 32;
    while (entries_with(side) > 100'000 + 16 * count) side *= 2;

    // An empty border takes the queries from outside.
    extent = extent.grown(margin + side);
    origin_ = extent.low;
    per_unit_ = 1 / side;
    last_cell_ = {std::ceil(extent.size().x / side), std::ceil(extent.size().y / side)};
    columns_ = static_cast<std::size_t>(last_cell_.x) + 1;
}

} // namespace wd
