#pragma once

#include "common/core/geometry.hpp"

#include <cstdint>

namespace wd {

/// A row of the rules' spells.
using SpellIndex = std::uint8_t;
inline constexpr SpellIndex no_spell = 255;

/// What a player or a bot does in one tick. It is all whole numbers, as on the wire.
struct Input {
    static constexpr float full_move = 16384;

    std::int16_t move_x = 0; ///< As a share of `full_move`.
    std::int16_t move_y = 0;
    std::int32_t aim_x = 0; ///< A point of the arena, in hundredths of a unit.
    std::int32_t aim_y = 0;
    std::int32_t zoom = 0; ///< A zoom to ask for, in thousandths. With 0 the last request stands.
    SpellIndex cast = no_spell;
    bool shield = false;

    Vec2 move() const { return limited(Vec2{move_x, move_y} / full_move, 1); }
    Vec2 aim() const { return Vec2{aim_x, aim_y} / 100.F; }
    float asked_zoom() const { return static_cast<float>(zoom) / 1000; }

    void set_move(Vec2 direction) {
        direction = limited(direction, 1) * full_move;
        move_x = static_cast<std::int16_t>(direction.x);
        move_y = static_cast<std::int16_t>(direction.y);
    }

    void set_aim(Vec2 point) {
        aim_x = nearest(point.x * 100);
        aim_y = nearest(point.y * 100);
    }

    void ask_zoom(float value) { zoom = nearest(value * 1000); }

    /// What remains when the keys are simply held: no cast, and no new zoom.
    Input held() const { return {move_x, move_y, aim_x, aim_y, 0, no_spell, shield}; }

    bool operator==(const Input&) const = default;

private:
    static std::int32_t nearest(float value) {
        return static_cast<std::int32_t>(bounded(value, -1e9F, 1e9F) + std::copysign(0.5F, value));
    }
};

} // namespace wd
