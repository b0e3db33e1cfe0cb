#pragma once

#include "common/bots/steering.hpp"

namespace wd {

/// Click to move and to attack: turns one standing order into ordinary inputs.
class Orders {
public:
    void move_to(Vec2 point);

    /// Chases the unit, and casts whenever it is in reach, until it dies or is lost from sight.
    void attack(UnitId unit);

    void stop() { *this = {}; }

    /// Call it every tick. It fills in the move, and for an attack the aim and the cast of `spell`. `self` is the
    /// wizard at tick `now`, which prediction may have carried past the view.
    void steer(Input& input, const View& view, const Wizard& self, SpellIndex spell, const Ground& ground,
               const Content& content, Tick now);

    std::optional<Vec2> destination() const { return destination_; }
    UnitId target() const { return target_; }

private:
    bool try_attack(Input& input, const View& view, const Wizard& self, SpellIndex index, const Ground& ground,
                    const Content& content, Tick now);

    std::optional<Vec2> destination_;
    UnitId target_;
    Route route_;
};

} // namespace wd
