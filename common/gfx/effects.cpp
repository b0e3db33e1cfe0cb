#include "common/gfx/effects.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

constexpr std::size_t most_particles = 4000;

} // namespace

void Effects::add(std::span<const Event> events, const Content& content) {
    for (const Event& event : events)
        if (particles_.size() < most_particles) add(event, content);
}

void Effects::burst(Vec2 at, Color color, int sparks, float speed) {
    for (int spark = 0; spark < sparks; ++spark) {
        const Vec2 velocity = turn_of(random_.between(0, 6.2832F)) * (speed * random_.between(0.3F, 1));
        particles_.push_back({Kind::spark, at, velocity, random_.between(3, 7), color, random_.between(0.25F, 0.6F)});
    }
}

void Effects::topple(const Event& event, const Content& content) {
    Particle tree{Kind::falling_tree, event.at, {random_.chance(0.5F) ? 1 : -1, 0}, 0, palette::white, 0.8F};
    content.terrain.grid().each_touching({event.at, event.at}, [&](ObstacleId id, const Rect&) {
        if (content.terrain.is_tree(id)) tree.art = art_of(content.level().trees[id - content.terrain.first_tree()]);
    });
    particles_.push_back(tree);
    burst(event.at, {110, 170, 70}, 8, 110);
}

void Effects::add(const Event& event, const Content& content) {
    const std::vector<Spell>& spells = content.rules(event.team).spells;
    const Color color = event.spell < spells.size() ? brightened(spells[event.spell].color) : color_of(event.team);
    const auto show = [&](Kind kind, float size, float life) {
        particles_.push_back({kind, event.at, {}, size, color, life, event.unit});
    };
    const bool minor = event.unit.kind == UnitKind::minion;
    switch (event.kind) {
    case EventKind::cast: show(Kind::flare, 46, 0.18F); break;
    case EventKind::shot: show(Kind::flare, 50, 0.15F); break;
    case EventKind::tree_felled: topple(event, content); break;
    case EventKind::hit:
        if (event.amount > 0) show(Kind::flash, 0, 0.16F);
        if (event.harm != Harm::minion) burst(event.at, color, minor ? 5 : 12, 190);
        if (event.amount > 0 && (event.harm == Harm::spell || event.unit.kind == UnitKind::wizard))
            particles_.push_back({Kind::number, event.at, {random_.between(-20, 20), -50}, event.amount, color, 0.9F});
        break;
    case EventKind::death:
        burst(event.at, color, minor ? 6 : 36, minor ? 90 : 260);
        if (!minor) show(Kind::wave, 110, 0.6F);
        break;
    case EventKind::impact:
        show(Kind::wave, event.amount * 1.1F, 0.35F);
        show(Kind::flare, event.amount * 2, 0.3F);
        burst(event.at, color, 6 + static_cast<int>(std::min(event.amount, 120.F) / 5), 60 + 2.5F * event.amount);
        break;
    case EventKind::respawn:
    case EventKind::blink:
    case EventKind::reflect:
        show(Kind::wave, 48, 0.35F);
        burst(event.at, color, 12, 120);
        break;
    case EventKind::reward:
        particles_.push_back({Kind::number, event.at, {0, -50}, event.amount, palette::mana, 1.2F});
        break;
    case EventKind::attack:
    case EventKind::aggro: break;
    }
}

void Effects::advance(float seconds) {
    const float drag = std::exp(-3 * seconds);
    for (Particle& particle : particles_) {
        particle.age += seconds;
        if (particle.kind == Kind::falling_tree) continue;
        particle.at += particle.velocity * seconds;
        particle.velocity *= drag;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
}

float Effects::flash_of(UnitId unit) const {
    float flash = 0;
    for (const Particle& particle : particles_)
        if (particle.kind == Kind::flash && particle.unit == unit)
            flash = std::max(flash, 0.8F * (1 - particle.age / particle.life));
    return flash;
}

void Effects::paint(const Canvas& canvas) const {
    for (const Particle& particle : particles_) {
        const float done = particle.age / particle.life;
        const Vec2 half(particle.size);
        if (particle.kind == Kind::spark) {
            const Pose streak{particle.at, half + Vec2{length(particle.velocity) * 0.05F, 0},
                              unit(particle.velocity, {1, 0})};
            canvas.batch.add(Layer::air, Shape::glow, streak, rgba(particle.color, 2 * (1 - done)));
        } else if (particle.kind == Kind::flare) {
            canvas.batch.add(Layer::air, Shape::glow, {particle.at, half}, rgba(particle.color, 1 - done));
        } else if (particle.kind == Kind::wave) {
            canvas.batch.add(Layer::air, Shape::bubble, {particle.at, half * (0.3F + 0.7F * std::sqrt(done))},
                             rgba(particle.color, 1 - done));
        } else if (particle.kind == Kind::falling_tree) {
            const Vec2 tree = canvas.scene.content.shared().tree.half();
            const float lean = particle.velocity.x * 1.5F * std::min(1.F, square(1.6F * done));
            canvas.batch.stand_at(particle.at.y + tree.y);
            canvas.batch.add(Layer::standing, particle.art, leaning(particle.at, tree, lean),
                             rgba(palette::white, 3 * (1 - done)));
        }
    }
}

void Effects::paint_numbers(ImDrawList& list, const Camera& camera, ImFont* font) const {
    for (const Particle& particle : particles_) {
        if (particle.kind != Kind::number) continue;
        const std::string text = fmt::format("{:.0f}", particle.size);
        const float alpha = 3 * (1 - particle.age / particle.life);
        const Vec2 at = camera.to_screen(particle.at - Vec2{0, 24}) - Vec2{0.6F, 1} * font->FontSize;
        list.AddText(font, font->FontSize, im(at + 1.F), rgba(palette::ink, alpha), text.c_str());
        list.AddText(font, font->FontSize, im(at), rgba(particle.color, alpha), text.c_str());
    }
}

} // namespace wd
