#pragma once

#include "common/gfx/scene.hpp"

namespace wd {

/// Sparks, flashes, numbers and falling trees: what events leave on the screen. None of it touches the fight.
class Effects {
public:
    void add(std::span<const Event> events, const Content& content);
    void advance(float seconds);
    void clear() { *this = {}; }

    /// From 1 down to 0 just after the unit is hit.
    float flash_of(UnitId unit) const;

    void paint(const Canvas& canvas) const;
    void paint_numbers(ImDrawList& list, const Camera& camera, ImFont* font) const;

private:
    enum class Kind : std::uint8_t { spark, flare, wave, falling_tree, number, flash };

    struct Particle {
        Kind kind = Kind::spark;
        Vec2 at{};
        Vec2 velocity{};
        float size = 0; ///< For a number, its value.
        Color color;
        float life = 0;
        UnitId unit;
        Art art = Art::poplar;
        float age = 0;
    };

    void add(const Event& event, const Content& content);
    void burst(Vec2 at, Color color, int sparks, float speed);
    void topple(const Event& event, const Content& content);

    std::vector<Particle> particles_;
    Random random_{1};
};

} // namespace wd
