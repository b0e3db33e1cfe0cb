#include "editor/document/planting.hpp"

#include "common/space/shapes.hpp"
#include "editor/document/symmetry.hpp"

namespace wd {
namespace {

constexpr float lane_clearance = 90;

bool is_reserved(const Level& level, const Rect& box) {
    const auto on_lane = [&](const Lane& lane) {
        for (std::size_t leg = 0; leg + 1 < lane.points.size(); ++leg)
            if (segment_touches(lane.points[leg], lane.points[leg + 1], box.grown(lane_clearance))) return true;
        return false;
    };
    return std::ranges::any_of(level.lanes, on_lane) ||
           std::ranges::any_of(level.spawn_zones, [&](const SpawnZone& zone) { return box_of(zone).touches(box); }) ||
           std::ranges::any_of(level.camps, [&](const Camp& camp) {
               return circle_touches(position_of(camp), 2 * Kind<Camp>::radius, box);
           });
}

} // namespace

bool ForestStroke::has_room(Vec2 at) const {
    const Level& level = content_->level();
    const Rect box = Rect::around(at, content_->shared().tree.half());
    if (level.bounds().clipped(box) != box || is_reserved(level, box)) return false;
    if (level.symmetry != Symmetry::none && within(at, mirrored(at, level), brush_.spacing)) return false;
    for (auto other = std::ranges::lower_bound(taken_, at.x - brush_.spacing, {}, &Vec2::x);
         other != taken_.end() && other->x <= at.x + brush_.spacing; ++other)
        if (distance(*other, at) < brush_.spacing) return false;
    bool room = true;
    const Terrain& terrain = content_->terrain;
    terrain.grid().each_touching(box.grown(brush_.spacing), [&](ObstacleId id, const Rect& other) {
        room = room &&
               (terrain.is_tree(id) ? distance(other.centre(), at) >= brush_.spacing : !other.grown(16).touches(box));
    });
    return room;
}

void ForestStroke::plant(Vec2 at) {
    trees_.push_back({at.x, at.y, brush_.variety});
    for (const Vec2 point : {at, mirrored(at, content_->level())})
        taken_.insert(std::ranges::lower_bound(taken_, point.x, {}, &Vec2::x), point);
}

bool ForestStroke::move_to(Vec2 point) {
    const Vec2 from = last_.value_or(point);
    last_ = point;
    const std::size_t before = trees_.size();
    // Each cell of a lattice gets one chance in a stroke, so the result does not depend on how fast the hand moves.
    const float side = brush_.spacing;
    const Rect swept = Rect::spanning(from, point).grown(brush_.radius).clipped(content_->level().bounds());
    for (auto y = static_cast<int>(swept.low.y / side); y <= static_cast<int>(swept.high.y / side); ++y) {
        for (auto x = static_cast<int>(swept.low.x / side); x <= static_cast<int>(swept.high.x / side); ++x) {
            const Rect cell{Vec2{x, y} * side, Vec2{x + 1, y + 1} * side};
            if (!within(nearest_on_segment(from, point, cell.centre()), cell.centre(), brush_.radius)) continue;
            const std::int64_t key = std::int64_t{y} * 1'000'000 + x;
            const auto place = std::ranges::lower_bound(visited_, key);
            if (place != visited_.end() && *place == key) continue;
            visited_.insert(place, key);
            Random random(seed_, key);
            for (int tries = random.chance(brush_.density) ? 6 : 0; tries > 0; --tries) {
                const Vec2 spot = random.point_in(cell);
                const Vec2 at{std::round(spot.x), std::round(spot.y)};
                if (!within(nearest_on_segment(from, point, at), at, brush_.radius) || !has_room(at)) continue;
                plant(at);
                break;
            }
        }
    }
    return trees_.size() > before;
}

std::vector<Tree> trees_along(Vec2 from, Vec2 to, const Brush& brush) {
    const int gaps = static_cast<int>(std::round(distance(from, to) / brush.spacing));
    std::vector<Tree> trees;
    for (int index = 0; index <= gaps; ++index) {
        const Vec2 at = from + (to - from) * (static_cast<float>(index) / static_cast<float>(std::max(gaps, 1)));
        trees.push_back({quantize(at.x), quantize(at.y), brush.variety});
    }
    return trees;
}

} // namespace wd
