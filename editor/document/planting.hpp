#pragma once

#include "common/core/random.hpp"
#include "common/sim/content.hpp"

namespace wd {

struct Brush {
    float radius = 120;
    float spacing = 70;   ///< The least distance between two trees.
    float density = 0.6F; ///< From 0 to 1, where 1 is as thick as the spacing allows.
    Variety variety = Variety::any;
};

/// The trees of one stroke of the forest brush. They keep off obstacles, spawn zones, lanes and camps, and under
/// symmetry off each other's images. Going over a place again within a stroke adds nothing.
class ForestStroke {
public:
    ForestStroke(SharedContent content, Brush brush, std::uint64_t seed)
        : content_(std::move(content)), brush_(brush), seed_(seed) {}

    /// Sweeps the brush to here from where it last was. Returns whether that planted anything.
    bool move_to(Vec2 point);

    /// The next move starts where it ends, and sweeps nothing on the way.
    void lift() { last_.reset(); }

    const std::vector<Tree>& trees() const { return trees_; }

private:
    void plant(Vec2 at);
    bool has_room(Vec2 at) const;

    SharedContent content_;
    Brush brush_;
    std::uint64_t seed_;
    std::optional<Vec2> last_;
    std::vector<Tree> trees_;
    std::vector<std::int64_t> visited_; ///< Cells, sorted.
    std::vector<Vec2> taken_;           ///< The trees and their images, sorted by x.
};

/// Trees from one end to the other, evenly, and about `spacing` apart.
std::vector<Tree> trees_along(Vec2 from, Vec2 to, const Brush& brush);

} // namespace wd
