#include "common/space/path.hpp"

#include "common/space/shapes.hpp"

#include <array>

// A* over the corners of obstacles. The graph is not built beforehand: the search assumes that every walk is clear,
// tests one only when it is about to rely on it, and adds the corners of whatever was in the way. So it is exact for
// any body and any gap, costs nothing where the way is open, and needs no upkeep when a tree falls or a level changes.
namespace wd {
namespace {

constexpr float clearance = 1.F / 8;

class Search {
public:
    Search(const Ground& ground, Vec2 from, Vec2 to, Vec2 half, std::span<const Threat> threats)
        : ground_(ground), threats_(threats.first(std::min<std::size_t>(threats.size(), 32))),
          room_(ground.terrain.room_for(half)), goal_(to), half_(half) {
        add_node(from, {});
        nodes_[start].cost = 0;
        close(start);
        add_node(to, {});
    }

    PathOutcome run() {
        while (tests_ < max_path_tests) {
            const Index next = cheapest();
            if (next == none) return full_ ? PathOutcome::gave_up : PathOutcome::sealed;
            if (next != goal && !nodes_[next].vetted && !vet(next)) continue;
            ++tests_;
            if (const Threat* const threat = threat_before(next)) {
                rule_out(next, Rect::around(threat->at,
                                            0.7F * std::min(threat->range, distance(threat->at, nodes_[next].at) - 1)));
                discover(*threat);
            } else if (const auto obstacle =
                           ground_.obstacle_between(nodes_[nodes_[next].parent].at, nodes_[next].at, half_)) {
                rule_out(next, obstacle->box.grown(half_));
                discover(*obstacle);
            } else {
                close(next);
                if (next == goal) return PathOutcome::reached;
            }
        }
        return PathOutcome::gave_up;
    }

    PathResult result(PathOutcome outcome, std::span<Vec2> points) const {
        Index last = start;
        for (Index order = 0; order < closed_count_; ++order)
            if (nodes_[closed_[order]].to_goal < nodes_[last].to_goal) last = closed_[order];
        if (outcome == PathOutcome::reached) last = goal;

        std::size_t length = 0;
        for (Index node = last; node != start; node = nodes_[node].parent) ++length;
        std::size_t slot = length;
        for (Index node = last; node != start; node = nodes_[node].parent)
            if (--slot < points.size()) points[slot] = nodes_[node].at;
        return {outcome, length, nodes_[last].at, tests_};
    }

private:
    using Index = int;
    static constexpr Index none = -1;
    static constexpr Index start = 0;
    static constexpr Index goal = 1;

    // No initialisers: most searches use a handful of these, and clearing the rest would cost more than the search.
    struct Node {
        Vec2 at;
        Vec2 outward; ///< Signs of the diagonal that points away from its obstacle, if it has one.
        float cost;
        float to_goal;
        Index parent;
        bool vetted;
        Vec2 shadow_low; ///< The last obstacle that hid it, which will likely hide it from new nodes too.
        Vec2 shadow_high;
        std::array<std::uint64_t, max_path_corners / 64> hidden_from; ///< By the order in which nodes closed.
    };

    /// A shortest path only ever grazes a corner. Its ends may lie within the clearance, right against an obstacle.
    static bool grazes(const Node& node, Vec2 along) {
        return along.x * along.y * node.outward.x * node.outward.y <= 0 ||
               std::min(std::abs(along.x), std::abs(along.y)) <= 2 * clearance;
    }

    void offer(Index index, Index order) {
        Node& node = nodes_[index];
        const Node& parent = nodes_[closed_[order]];
        const Vec2 along = node.at - parent.at;
        if (!grazes(node, along) || !grazes(parent, along)) return;
        const float cost = parent.cost + length(along);
        if (cost >= node.cost) return;
        if (const Rect shadow{node.shadow_low, node.shadow_high};
            segment_touches(parent.at, node.at, shadow) && !shadow.contains(parent.at)) {
            node.hidden_from[order / 64] |= std::uint64_t{1} << (order % 64);
            return;
        }
        node.cost = cost;
        node.parent = closed_[order];
    }

    void choose_parent(Index index) {
        nodes_[index].cost = infinity;
        for (Index order = 0; order < closed_count_; ++order)
            if (((nodes_[index].hidden_from[order / 64] >> (order % 64)) & 1U) == 0) offer(index, order);
    }

    void rule_out(Index index, const Rect& solid) {
        Node& node = nodes_[index];
        const auto order = std::find(closed_.begin(), closed_.begin() + closed_count_, node.parent) - closed_.begin();
        node.hidden_from[order / 64] |= std::uint64_t{1} << (order % 64);
        node.shadow_low = solid.low + clearance;
        node.shadow_high = solid.high - clearance;
        choose_parent(index);
    }

    void add_node(Vec2 at, Vec2 outward) {
        if (node_count_ == max_path_corners && spare_count_ == 0) {
            full_ = true;
            return;
        }
        const Index index = spare_count_ > 0 ? spare_[--spare_count_] : node_count_++;
        const Vec2 nowhere{1e9F, 1e9F};
        nodes_[index] = {at, outward, infinity, distance(at, goal_), none, false, nowhere, nowhere, {}};
        open_[open_count_++] = index;
        choose_parent(index);
    }

    void discover(const Obstacle& obstacle) {
        if (std::find(known_.begin(), known_.begin() + known_count_, obstacle.id) != known_.begin() + known_count_)
            return;
        if (known_count_ == max_path_corners) {
            full_ = true;
            return;
        }
        known_[known_count_++] = obstacle.id;
        const Rect around = obstacle.box.grown(half_ + clearance);
        for (const Vec2 outward : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
            const Vec2 at{outward.x < 0 ? around.low.x : around.high.x, outward.y < 0 ? around.low.y : around.high.y};
            if (room_.contains(at)) add_node(at, outward);
        }
    }

    const Threat* threat_before(Index index) const {
        const Index parent = nodes_[index].parent;
        for (const Threat& threat : threats_)
            if (threat.is_crossed(nodes_[parent].at, nodes_[index].at, parent == start, index == goal)) return &threat;
        return nullptr;
    }

    /// An octagon round its circle, which is the same in any mirror.
    void discover(const Threat& threat) {
        const std::uint32_t bit = 1U << (&threat - threats_.data());
        if ((known_threats_ & bit) != 0) return;
        known_threats_ |= bit;
        const float side = threat.range + 12;
        for (const Vec2 sign : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
            for (const Vec2 corner : {Vec2{1, 0.4142F}, Vec2{0.4142F, 1}})
                if (const Vec2 at = threat.at + sign * corner * side; room_.contains(at)) add_node(at, {});
    }

    /// A corner that another obstacle covers or continues is no corner, but the way may lead around that other one.
    bool vet(Index index) {
        Node& node = nodes_[index];
        node.vetted = true;
        const Vec2 inward = node.outward * (-1.5F * clearance);
        const std::array probes{node.at, node.at + Vec2{inward.x, 0}, node.at + Vec2{0, inward.y}};
        std::optional<Obstacle> cover;
        ground_.each_touching(Rect::around(node.at, half_ + 2 * clearance), [&](ObstacleId id, const Rect& box) {
            for (const Vec2 probe : probes)
                if (box.grown(half_).encloses(probe)) cover = {id, box};
        });
        if (!cover) return true;
        leave_open(index);
        spare_[spare_count_++] = index;
        discover(*cover);
        return false;
    }

    void leave_open(Index index) {
        --open_count_;
        *std::find(open_.begin(), open_.begin() + open_count_, index) = open_[open_count_];
    }

    void close(Index index) {
        leave_open(index);
        closed_[closed_count_++] = index;
        for (Index slot = 0; slot < open_count_; ++slot) offer(open_[slot], closed_count_ - 1);
    }

    Index cheapest() const {
        Index best = none;
        float least = infinity;
        for (Index slot = 0; slot < open_count_; ++slot) {
            const Node& node = nodes_[open_[slot]];
            if (node.cost + node.to_goal < least) {
                least = node.cost + node.to_goal;
                best = open_[slot];
            }
        }
        return best;
    }

    const Ground& ground_;
    std::span<const Threat> threats_;
    std::uint32_t known_threats_ = 0;
    Rect room_;
    Vec2 goal_;
    Vec2 half_;
    Index node_count_ = 0;
    Index open_count_ = 0;
    Index closed_count_ = 0;
    Index known_count_ = 0;
    Index spare_count_ = 0;
    int tests_ = 0;
    bool full_ = false;
    std::array<Node, max_path_corners> nodes_;
    std::array<Index, max_path_corners> open_;
    std::array<Index, max_path_corners> closed_;
    std::array<Index, max_path_corners> spare_;
    std::array<ObstacleId, max_path_corners> known_;
};

} // namespace

PathResult find_path(const Ground& ground, Vec2 from, Vec2 to, Vec2 half, std::span<Vec2> points,
                     std::span<const Threat> threats) {
    Search search(ground, from, to, half, threats);
    const PathOutcome outcome = search.run();
    return search.result(outcome, points);
}

} // namespace wd
