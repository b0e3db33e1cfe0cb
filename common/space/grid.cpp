#include "common/space/grid.hpp"

#include <numeric>

namespace wd {

template <class Visit> void Grid::each_cell_of(const Rect& box, const Visit& visit) const {
    const Cell first = cell_of(box.low - margin);
    const Cell last = cell_of(box.high + margin);
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
}

Grid::Grid(std::vector<Rect> boxes) : boxes_(std::move(boxes)) {
    if (boxes_.empty()) return;
    choose_cells();
    starts_.assign(columns_ * (static_cast<std::size_t>(last_cell_.y) + 1) + 1, 0);
    clearances_.assign(starts_.size(), margin);
    const float side = 1 / per_unit_;
    // Copies, or each store of a clearance would have them read again.
    const Vec2 origin = origin_;
    for (const Rect box : boxes_) {
        each_cell_of(box, [&](Cell cell) {
            ++starts_[index_of(cell)];
            const Vec2 corner = origin + Vec2{cell.x, cell.y} * side;
            float& clearance = clearances_[index_of(cell)];
            clearance = std::min(clearance, box.separation({corner, corner + side}) - 1);
        });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (Id id = size(); id-- > 0;)
        each_cell_of(boxes_[id], [&](Cell cell) { entries_[--starts_[index_of(cell)]] = id; });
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
    last_cell_ = {static_cast<int>(extent.size().x / side) + 1, static_cast<int>(extent.size().y / side) + 1};
    columns_ = static_cast<std::size_t>(last_cell_.x) + 1;
}

} // namespace wd
