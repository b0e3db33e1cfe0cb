#pragma once

#include "common/content/state_field.hpp"
#include "common/space/terrain.hpp"

#include <span>

namespace wd {

#define WD_GROWN_TREE_STATE(FIELD) \
    FIELD(Tick, grew_at, 0, bound::Moment{}, sent::key(0, 2), all) \
    FIELD(Rect, box, {}, bound::Place{}, sent::Key{}, all) \
    FIELD(Tick, withers_at, 0, bound::Moment{}, sent::first(0, 9), all) \
    FIELD(Team, team, Team::neutral, bound::Any{}, sent::First{}, all)

/// A tree that a spell grew.
struct GrownTree {
    WD_STATE(GrownTree, void, WD_GROWN_TREE_STATE, WHOLE)
};

struct Obstacle {
    ObstacleId id;
    Rect box;
};

/// What blocks right now, or what somebody believes does. It only refers to its parts. A body is a box of half size
/// `half`; one that starts inside an obstacle is free to walk out of it.
struct Ground {
    const Terrain& terrain;
    const FallenSet& fallen;
    std::span<const GrownTree> grown;

    /// As it stands at the start of a round.
    static Ground untouched(const Terrain& terrain) {
        static const FallenSet none;
        return {terrain, none, {}};
    }

    /// Calls `visit(id, box)` for each standing obstacle that touches `area`.
    template <class Visit> [[gnu::always_inline]] void each_touching(const Rect& area, const Visit& visit) const {
        terrain.grid().each_touching(area, [&](ObstacleId id, const Rect& box) {
            if (!fallen.contains(id)) visit(id, box);
        });
        const Probe probe(area);
        for (const GrownTree& tree : grown)
            if (probe.touches(tree.box))
                visit(terrain.first_grown() + static_cast<ObstacleId>(&tree - grown.data()), tree.box);
    }

    [[gnu::always_inline]] bool is_empty(const Rect& area) const {
        bool empty = true;
        each_touching(area, [&](ObstacleId, const Rect&) { empty = false; });
        return empty;
    }

    /// Where a body ends up after trying to move by `step`. It slides along obstacles, and no step is too long.
    Vec2 slide(Vec2 at, Vec2 half, Vec2 step) const {
        return is_empty(Rect::spanning(at, at + step).grown(half)) ? at + step : slide_along(at, half, step);
    }

    /// An obstacle that the body overlaps.
    std::optional<Obstacle> obstacle_at(Vec2 at, Vec2 half) const;

    /// An obstacle, among the first, that a body would run into on a straight walk.
    std::optional<Obstacle> obstacle_between(Vec2 from, Vec2 to, Vec2 half) const;

    /// Whether a rock would stop a ball on its way.
    bool rock_between(Vec2 from, Vec2 to) const;

    /// The point of `region` nearest to `at` where the body fits. It gives up after about a thousand obstacles. A tie
    /// goes to the side that faces `toward`, since a fixed order of sides would favour one team of a mirrored level.
    std::optional<Vec2> nearest_free(Vec2 at, Vec2 half, const Rect& region, Vec2 toward) const;

    /// `nearest_free` in the whole arena, or else `at` itself.
    Vec2 settle(Vec2 at, Vec2 half, Vec2 toward) const {
        return nearest_free(at, half, terrain.room_for(half), toward).value_or(at);
    }
    Vec2 settle(Vec2 at, Vec2 half) const { return settle(at, half, terrain.bounds().centre()); }

    /// Changes whenever an obstacle falls, grows or withers.
    std::uint32_t version() const { return static_cast<std::uint32_t>(fallen.in_order().size() * 1024 + grown.size()); }

private:
    Vec2 slide_along(Vec2 at, Vec2 half, Vec2 step) const;
};

} // namespace wd
