#pragma once

#include "common/content/setup.hpp"
#include "common/space/grid.hpp"

namespace wd {

/// Turrets come first, then cores, trees and rocks, each in the level's order. Trees grown by spells follow them all.
using ObstacleId = Grid::Id;

/// Every obstacle of a level, as it stands at the start of a round.
class Terrain {
public:
    explicit Terrain(const Setup& setup);

    const Rect& bounds() const { return bounds_; }
    const Grid& grid() const { return grid_; }
    const Rect& box(ObstacleId id) const { return grid_.box(id); }

    ObstacleId first_tree() const { return first_tree_; }
    ObstacleId first_rock() const { return first_rock_; }
    ObstacleId first_grown() const { return grid_.size(); }

    bool is_building(ObstacleId id) const { return id < first_tree_; }
    bool is_rock(ObstacleId id) const { return id >= first_rock_ && id < first_grown(); }
    bool is_tree(ObstacleId id) const { return !is_building(id) && !is_rock(id); }

    /// Where the centre of a body may be while all of it is inside the arena.
    Rect room_for(Vec2 half) const { return bounds_.grown(-lower(half, bounds_.size() * 0.5F)); }

private:
    Rect bounds_;
    ObstacleId first_tree_;
    ObstacleId first_rock_;
    Grid grid_;
};

/// The obstacles that have fallen. Its size follows those, not the level, so a world stays small in a huge forest.
class FallenSet {
public:
    bool contains(ObstacleId id) const { return id / 64 < bits_.size() && ((bits_[id / 64] >> (id % 64)) & 1U) != 0; }
    const std::vector<ObstacleId>& in_order() const { return order_; }

    /// Returns false if it had fallen already.
    bool insert(ObstacleId id) {
        if (contains(id)) return false;
        if (id / 64 >= bits_.size()) bits_.resize(id / 64 + 1);
        bits_[id / 64] |= std::uint64_t{1} << (id % 64);
        order_.push_back(id);
        return true;
    }

    template <class Visit> void each_missing_from(const FallenSet& other, const Visit& visit) const {
        for (std::size_t word = 0; word < bits_.size(); ++word) {
            std::uint64_t missing = bits_[word] & ~(word < other.bits_.size() ? other.bits_[word] : 0);
            for (; missing != 0; missing &= missing - 1)
                visit(static_cast<ObstacleId>(word * 64 + std::countr_zero(missing)));
        }
    }

    void clear() {
        bits_.clear();
        order_.clear();
    }

    bool operator==(const FallenSet&) const = default;

private:
    std::vector<std::uint64_t> bits_;
    std::vector<ObstacleId> order_;
};

} // namespace wd
