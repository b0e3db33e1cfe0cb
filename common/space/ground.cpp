#include "common/space/ground.hpp"

#include "common/space/shapes.hpp"

#include <array>

// Each test grows the obstacle by the body and compares the body's centre with that. They all round alike, so a body
// that one of them stops is outside for the others.
namespace wd {
namespace {

constexpr float brush = 1.F / 32;

/// Rectangles that may still hold free ground, nearest first.
class Candidates {
public:
    explicit Candidates(Vec2 origin) : origin_(origin) {}

    bool empty() const { return count_ == 0; }

    void add(const Rect& area) {
        if (area.empty() || count_ == entries_.size()) return;
        entries_[count_++] = {area.low, area.high, length_squared(area.nearest(origin_) - origin_), added_++};
        std::push_heap(entries_.begin(), entries_.begin() + count_, farther);
    }

    Rect take() {
        std::pop_heap(entries_.begin(), entries_.begin() + count_--, farther);
        return {entries_[count_].low, entries_[count_].high};
    }

private:
    struct Entry {
        Vec2 low;
        Vec2 high;
        float distance;
        int order;
    };

    // With no ties, every library's heap gives the same order.
    static bool farther(const Entry& a, const Entry& b) {
        return a.distance != b.distance ? a.distance > b.distance : a.order > b.order;
    }

    Vec2 origin_;
    std::array<Entry, 2048> entries_;
    std::size_t count_ = 0;
    int added_ = 0;
};

/// Goes along a segment in pieces short enough for the grid's fast path, until an obstacle passes the test.
template <class Test>
std::optional<Obstacle> first_along(const Ground& ground, Vec2 from, Vec2 to, Vec2 half, const Test& test) {
    const Vec2 longest = upper(2.F * (Grid::reach - 1 - half), {32, 32});
    const Vec2 along = to - from;
    const int pieces = 1 + static_cast<int>(std::max(std::abs(along.x) / longest.x, std::abs(along.y) / longest.y));
    const Vec2 piece = along / static_cast<float>(pieces);

    std::optional<Obstacle> found;
    for (int index = 0; index < pieces && !found; ++index) {
        const Vec2 start = from + piece * static_cast<float>(index);
        ground.each_touching(Rect::spanning(start, start + piece).grown(half), [&](ObstacleId id, const Rect& box) {
            if (!found && test(id, box)) found = {id, box};
        });
    }
    return found;
}

} // namespace

Vec2 Ground::slide_along(Vec2 at, Vec2 half, Vec2 step) const {
    for (const int axis : {0, 1}) {
        if (step[axis] == 0) continue;
        const int across = 1 - axis;
        Vec2 to = at;
        to[axis] += step[axis];
        each_touching(Rect::spanning(at, to).grown(half + brush), [&](ObstacleId, const Rect& box) {
            const Rect solid = box.grown(half);
            if (at[across] <= solid.low[across] || at[across] >= solid.high[across]) return;
            if (at[axis] <= solid.low[axis]) to[axis] = std::min(to[axis], solid.low[axis]);
            if (at[axis] >= solid.high[axis]) to[axis] = std::max(to[axis], solid.high[axis]);
        });
        at = to;
    }
    return at;
}

std::optional<Obstacle> Ground::obstacle_at(Vec2 at, Vec2 half) const {
    std::optional<Obstacle> found;
    each_touching(Rect::around(at, half + brush), [&](ObstacleId id, const Rect& box) {
        if (!found && box.grown(half).encloses(at)) found = {id, box};
    });
    return found;
}

std::optional<Obstacle> Ground::obstacle_between(Vec2 from, Vec2 to, Vec2 half) const {
    const Rect span = Rect::spanning(from, to);
    return first_along(*this, from, to, half + brush, [&](ObstacleId, const Rect& box) {
        // Along a face it may touch. Past a corner it must be clear by more than rounding, or `slide` could stop it.
        const Rect solid = box.grown(half);
        return span.overlaps(solid) && segment_touches(from, to, solid.grown(brush)) && !solid.encloses(from);
    });
}

bool Ground::rock_between(Vec2 from, Vec2 to) const {
    const auto stops = [&](ObstacleId id, const Rect& box) {
        return terrain.is_rock(id) && segment_touches(from, to, box);
    };
    // A few rocks are quicker to try than the grid is to walk.
    if (terrain.first_grown() - terrain.first_rock() > 24) return first_along(*this, from, to, {}, stops).has_value();
    const Probe span(Rect::spanning(from, to));
    for (ObstacleId id = terrain.first_rock(); id < terrain.first_grown(); ++id)
        if (span.touches(terrain.box(id)) && segment_touches(from, to, terrain.box(id))) return true;
    return false;
}

std::optional<Vec2> Ground::nearest_free(Vec2 at, Vec2 half, const Rect& region, Vec2 toward) const {
    // More than any rounding, so that mirror images rank their candidates alike.
    constexpr float lean = 1.F / 16;
    Candidates candidates(at + unit(toward - at) * lean);
    candidates.add(region);
    for (int tries = 0; tries < 4096 && !candidates.empty(); ++tries) {
        const Rect area = candidates.take();
        const Vec2 point = area.nearest(at);
        const std::optional<Obstacle> obstacle = obstacle_at(point, half);
        if (!obstacle) return point;

        const Rect solid = obstacle->box.grown(half);
        const Rect column = area.clipped({{solid.low.x, -infinity}, {solid.high.x, infinity}});
        candidates.add({area.low, {solid.low.x, area.high.y}});
        candidates.add({{solid.high.x, area.low.y}, area.high});
        candidates.add({column.low, {column.high.x, solid.low.y}});
        candidates.add({{column.low.x, solid.high.y}, column.high});
    }
    return std::nullopt;
}

} // namespace wd
