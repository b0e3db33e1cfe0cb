#pragma once

#include "common/gfx/scene.hpp"
#include "common/sim/spell_traits.hpp"

#include <span>
#include <vector>

namespace wd {

/// Particles, hit flashes, damage numbers and falling trees. They are cosmetic, and never affect the simulation.
class Effects {
public:
    void add(std::span<const Event> events, const Content& content);
    void advance(float seconds);
    /// Swings each turret toward its target.
    void turn_turrets(const View& view, float seconds);
    void clear() { *this = {}; }

    // From 1 down to 0, just after the unit is hit, and just after it casts or strikes.
    float flash_of(UnitId unit) const { return strength_of(flashes_, unit); }
    float thrust_of(UnitId unit) const { return strength_of(thrusts_, unit); }
    /// Zero for a turret that has not had a target.
    Vec2 heading_of(ObstacleId turret) const { return turret < headings_.size() ? headings_[turret] : Vec2{}; }

    void paint(const Canvas& canvas) const;
    void paint_numbers(ImDrawList& list, const Camera& camera, ImFont* font) const;

private:
    enum class Kind : std::uint8_t { spark, glint, chip, dust, scorch, flare, wave, sigil, falling_tree, ruin, number };

    struct Particle {
        Kind kind = Kind::spark;
        Vec2 at{};
        Vec2 velocity{};
        float size = 0; ///< For a number, its value.
        Color color;
        float life = 0;
        Art art = Art::leaf;
        float age = 0;
    };

    struct Pulse {
        UnitId unit;
        float strength = 1;
    };

    static float strength_of(const std::vector<Pulse>& pulses, UnitId unit);
    static void paint(const Canvas& canvas, const Particle& particle);

    void add(const Event& event, const Content& content);
    void burst(const Particle& like, int count, float speed);
    void splash(Vec2 at, SpellFamily family, Color color, int count, float speed);
    void topple(const Event& event, const Content& content);
    void crumble(const Event& event, const Content& content);

    std::vector<Particle> particles_;
    std::vector<Pulse> flashes_;
    std::vector<Pulse> thrusts_;
    std::vector<Vec2> headings_;
    Random random_{1};
};

} // namespace wd
