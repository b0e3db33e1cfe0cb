#pragma once

#include "common/core/probe.hpp"

#include <cstdint>
#include <vector>

namespace wd {

/// Boxes that never move, in a uniform grid. Each is also listed in the cells near it, so that a query about anything
/// of a wizard's or a ball's size reads a single cell.
class Grid {
public:
    using Id = std::uint32_t;

    /// A query whose half size is at most this takes the fast path.
    static constexpr float reach = 44;

    Grid() = default;
    explicit Grid(std::vector<Rect> boxes);

    Id size() const { return static_cast<Id>(boxes_.size()); }
    const Rect& box(Id id) const { return boxes_[id]; }

    /// Calls `visit(id, box)` once for each box that touches `area`.
    template <class Visit> [[gnu::always_inline]] void each_touching(const Rect& area, const Visit& visit) const {
        const Vec2 half = area.size() * 0.5F;
        const float size = std::max(half.x, half.y);
        if (size > reach) {
            each_in_cells(area, visit);
            return;
        }
        const std::size_t cell = index_of(cell_of(area.centre()));
        if (size < clearances_[cell]) return;
        const std::uint32_t* const start = &starts_[cell];
        const Probe probe(area);
        for (std::uint32_t entry = start[0]; entry < start[1]; ++entry)
            if (const Id id = entries_[entry]; probe.touches(boxes_[id])) visit(id, boxes_[id]);
    }

private:
    struct Cell {
        int x;
        int y;
    };

    // One more than the reach, to cover rounding.
    static constexpr float margin = reach + 1;

    Cell cell_of(Vec2 point) const {
        // Clamping whole numbers takes no branch. Every coordinate is far within their range.
        const Vec2 scaled = (point - origin_) * per_unit_;
        return {bounded(static_cast<int>(scaled.x), 0, last_cell_.x),
                bounded(static_cast<int>(scaled.y), 0, last_cell_.y)};
    }

    std::size_t index_of(Cell cell) const { return static_cast<std::size_t>(cell.y) * columns_ + cell.x; }

    template <class Visit> [[gnu::noinline]] void each_in_cells(const Rect& area, const Visit& visit) const {
        const Rect inner = area.grown(-lower(area.size() * 0.5F, {reach, reach}));
        const Cell first = cell_of(lower(inner.low, inner.high));
        const Cell last = cell_of(inner.high);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const std::uint32_t* const start = &starts_[index_of({x, y})];
                for (std::uint32_t entry = start[0]; entry < start[1]; ++entry) {
                    const Id id = entries_[entry];
                    if (!boxes_[id].touches(area)) continue;
                    // A box is in several cells. Only the first that the query shares with it reports it.
                    const Cell own = cell_of(boxes_[id].low - margin);
                    if (x == std::max(first.x, own.x) && y == std::max(first.y, own.y)) visit(id, boxes_[id]);
                }
            }
        }
    }

    void choose_cells();
    template <class Visit> void each_cell_of(const Rect& box, const Visit& visit) const;

    std::vector<Rect> boxes_;
    std::vector<std::uint32_t> starts_{0, 0};
    std::vector<Id> entries_;
    std::vector<float> clearances_{margin}; ///< A smaller query from within the cell touches nothing.
    Vec2 origin_{};
    Cell last_cell_{};
    float per_unit_ = 1.F / 32;
    std::size_t columns_ = 1;
};

} // namespace wd
