#include "common/gfx/effects.hpp"

#include <fmt/format.h>

#include <cmath>

namespace wd {
namespace {

constexpr std::size_t max_particles = 2000;
constexpr Color dust_color{120, 116, 104};

} // namespace

void Effects::add(std::span<const Event> events, const Content& content) {
    for (const Event& event : events)
        if (particles_.size() + thrusts_.size() < max_particles) add(event, content);
}

void Effects::burst(const Particle& like, int count, float speed) {
    for (; count > 0; --count) {
        Particle& particle = particles_.emplace_back(like);
        particle.velocity = turn_of(random_.between(0, 6.2832F));
        particle.velocity *= speed * random_.between(0.3F, 1);
        particle.size *= random_.between(0.6F, 1.4F);
        particle.life *= random_.between(0.6F, 1.4F);
    }
}

void Effects::splash(Vec2 at, SpellFamily family, Color color, int count, float speed) {
    if (family == SpellFamily::growth) {
        burst({Kind::chip, at, {}, 4, color, 0.8F}, count, speed);
    } else if (family == SpellFamily::meteor) {
        burst({Kind::chip, at, {}, 4, color, 0.7F, Art::boulder}, count / 3, speed);
        burst({Kind::dust, at, {}, 24, dust_color, 0.8F}, count / 3, speed * 0.7F);
        burst({Kind::spark, at, {}, 5, color, 0.45F}, count, speed * 1.3F);
    } else if (family == SpellFamily::drain) {
        burst({Kind::spark, at, {}, 7, palette::mana, 0.7F}, count, speed * 0.6F);
    } else {
        const bool burns = family == SpellFamily::flame || family == SpellFamily::mine;
        burst({burns ? Kind::spark : Kind::glint, at, {}, burns ? 5.F : 10.F, color, 0.45F}, count, speed);
    }
}

void Effects::topple(const Event& event, const Content& content) {
    Particle tree{Kind::falling_tree, event.at, {random_.chance(0.5F) ? 1 : -1, 0}, 0, palette::white, 0.9F,
                  Art::poplar};
    content.terrain.grid().each_touching({event.at, event.at}, [&](ObstacleId id, const Rect&) {
        if (content.terrain.is_tree(id)) tree.art = art_of(content.level().trees[id - content.terrain.first_tree()]);
    });
    particles_.push_back(tree);
    splash(event.at, SpellFamily::growth, {96, 160, 70}, 9, 120);
}

void Effects::crumble(const Event& event, const Content& content) {
    const BuildingSpec& spec = content.buildings[event.unit.index];
    const float half = spec.stats.size / 2;
    particles_.push_back(
        {Kind::ruin, spec.at, {}, half, color_of(spec.team), 1, spec.is_core ? Art::core : Art::turret});
    burst({Kind::dust, spec.at, {}, half * 1.3F, dust_color, 1.4F}, 10, half * 5);
    burst({Kind::chip, spec.at, {}, half / 5, dust_color, 1, Art::boulder}, 16, half * 9);
}

void Effects::add(const Event& event, const Content& content) {
    const Spell* const spell = spell_of(event, content);
    const Color color = spell != nullptr ? brightened(spell->color) : color_of(event.team);
    const SpellFamily family = spell != nullptr ? family_of(*spell) : SpellFamily::flame;
    const auto show = [&](Kind kind, float size, float life) {
        particles_.push_back({kind, event.at, {}, size, color, life});
    };
    const bool minor = event.unit.kind == UnitKind::minion;
    switch (event.kind) {
    case EventKind::cast:
        thrusts_.push_back({event.unit});
        show(Kind::flare, 46, 0.18F);
        if (spell != nullptr && spell->kind != Delivery::ball) show(Kind::sigil, 44, 0.5F);
        break;
    case EventKind::shot: show(Kind::flare, 50, 0.15F); break;
    case EventKind::attack: thrusts_.push_back({event.source}); break;
    case EventKind::tree_felled: topple(event, content); break;
    case EventKind::hit:
        if (event.amount > 0) flashes_.push_back({event.unit});
        if (event.damage_type != DamageType::minion) splash(event.at, family, color, minor ? 5 : 12, 190);
        if (event.damage_type == DamageType::spell && !minor) show(Kind::flare, 70, 0.2F);
        if (event.amount > 0 && (event.damage_type == DamageType::spell || event.unit.kind == UnitKind::wizard))
            particles_.push_back({Kind::number, event.at, {random_.between(-30, 30), -70}, event.amount, color, 0.9F});
        break;
    case EventKind::death:
        burst({Kind::spark, event.at, {}, 5, color, 0.5F}, minor ? 6 : 36, minor ? 90 : 260);
        if (!minor) show(Kind::wave, 110, 0.6F);
        if (event.unit.kind == UnitKind::building && event.unit.index < content.buildings.size())
            crumble(event, content);
        break;
    case EventKind::impact:
        show(Kind::wave, event.amount * 1.1F, 0.35F);
        if (family != SpellFamily::growth) show(Kind::flare, event.amount * 2, 0.3F);
        if (family == SpellFamily::meteor) show(Kind::scorch, event.amount * 0.8F, 5);
        splash(event.at, family, color, 6 + static_cast<int>(std::min(event.amount, 120.F) / 5),
               60 + 2.5F * event.amount);
        break;
    case EventKind::respawn:
    case EventKind::blink:
    case EventKind::reflect:
        show(Kind::wave, 48, 0.35F);
        splash(event.at, SpellFamily::blink, color, 12, 120);
        break;
    case EventKind::reward:
        particles_.push_back({Kind::number, event.at, {0, -50}, event.amount, palette::mana, 1.2F});
        break;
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
    for (const auto& [pulses, life] : {std::pair{&flashes_, 0.16F}, {&thrusts_, 0.3F}}) {
        for (Pulse& pulse : *pulses) pulse.strength -= seconds / life;
        std::erase_if(*pulses, [](const Pulse& pulse) { return pulse.strength <= 0; });
    }
}

void Effects::turn_turrets(const View& view, float seconds) {
    for (const Building& turret : view.buildings) {
        const Unit* const target = turret.target ? view.find(turret.target) : nullptr;
        if (target == nullptr) continue;
        headings_.resize(std::max<std::size_t>(headings_.size(), turret.id.index + 1));
        Vec2& heading = headings_[turret.id.index];
        const Vec2 wanted = unit(target->at - turret.at, {1, 0});
        heading = unit(heading, resting_heading(turret.team));
        heading = rotated(
            heading, turn_of(std::atan2(cross(heading, wanted), dot(heading, wanted)) * (1 - std::exp(-12 * seconds))));
    }
}

float Effects::strength_of(const std::vector<Pulse>& pulses, UnitId unit) {
    float strength = 0;
    for (const Pulse& pulse : pulses)
        if (pulse.unit == unit) strength = pulse.strength;
    return strength;
}

void Effects::paint(const Canvas& canvas, const Particle& particle) {
    const float done = particle.age / particle.life;
    const Vec2 half(particle.size);
    const auto draw = [&](Layer layer, auto look, const Pose& pose, float strength) {
        canvas.batch.add(layer, look, pose, rgba(particle.color, strength * (1 - done)));
    };
    const Vec2 spin = turn_of(particle.life * 40 + done * 5);
    switch (particle.kind) {
    case Kind::spark:
        draw(Layer::air, Shape::glow,
             {particle.at, half + Vec2{length(particle.velocity) * 0.05F, 0}, unit(particle.velocity, {1, 0})}, 2);
        break;
    case Kind::glint: draw(Layer::air, Shape::star, {particle.at, half, spin}, 2); break;
    case Kind::chip:
        draw(Layer::air, particle.art, {particle.at + Vec2{0, 70 * done * (done - 0.7F)}, half, spin}, 3);
        break;
    case Kind::dust: draw(Layer::air, Shape::shadow, {particle.at, half * (0.6F + done)}, 0.5F); break;
    case Kind::scorch:
        canvas.batch.add(Layer::floor, Shape::shadow, {particle.at, half}, rgba(palette::ink, 0.6F * (1 - done)));
        break;
        // It lights the ground, so that the units in it stay visible.
    case Kind::flare:
        draw(Layer::floor, Shape::glow, {particle.at, half}, canvas.scene.reduced_motion ? 0.3F : 1);
        break;
    case Kind::wave:
        draw(Layer::air, Shape::bubble, {particle.at, half * (0.3F + 0.7F * std::sqrt(done))}, 0.6F);
        break;
    case Kind::sigil:
        draw(Layer::floor, Shape::sigil, {particle.at, half * (0.7F + 0.3F * done), turn_of(done)}, 1.5F);
        break;
    case Kind::falling_tree: {
        const Vec2 tree = canvas.scene.content.shared().tree.half();
        canvas.batch.stand_at(particle.at.y + tree.y);
        draw(Layer::standing, particle.art,
             leaning(particle.at, tree, particle.velocity.x * 1.5F * std::min(1.F, square(1.6F * done))), 3);
        break;
    }
    case Kind::ruin: {
        const float sunk = particle.size * 0.7F * square(done);
        canvas.batch.stand_at(particle.at.y + particle.size);
        draw(Layer::standing, particle.art,
             leaning(particle.at + Vec2{0, sunk}, half - Vec2{0, sunk}, 0.05F * std::sin(done * 50) + 0.2F * done), 3);
        break;
    }
    case Kind::number: break;
    }
}

void Effects::paint(const Canvas& canvas) const {
    for (const Particle& particle : particles_) paint(canvas, particle);
}

void Effects::paint_numbers(ImDrawList& list, const Camera& camera, ImFont* font) const {
    for (const Particle& particle : particles_) {
        if (particle.kind != Kind::number) continue;
        const std::string text = fmt::format("{:.0f}", particle.size);
        const float alpha = 3 * (1 - particle.age / particle.life);
        const Vec2 at = camera.to_screen(particle.at - Vec2{0, 24}) - Vec2{0.6F, 1} * font->FontSize;
        for (const Vec2 outline : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 2}, Vec2{1, 2}})
            list.AddText(font, font->FontSize, im(at + outline), rgba(palette::ink, alpha), text.c_str());
        list.AddText(font, font->FontSize, im(at), rgba(mixed(particle.color, palette::white, 0.45F), alpha),
                     text.c_str());
    }
}

} // namespace wd
