#include "common/bots/decision.hpp"

namespace wd {
namespace {

constexpr Tick last_known_life = 6 * ticks_per_second;

/// Someone lost for less than this is picked up again with no surprise.
constexpr Tick grace_time = ticks_per_second;

void watch_enemies(Decision& bot) {
    float best = infinity;
    for (const WizardBody& enemy : bot.view.enemies) {
        Track& track = bot.memory.tracks[enemy.id.index];
        if (!enemy.alive) {
            if (track.seen_at >= bot.now() - grace_time) bot.memory.last_known_until = -1;
            continue;
        }
        if (bot.now() - track.seen_at > grace_time) {
            track.noticed_at = bot.now() + bot.skill.reaction;
            track.velocity = enemy.velocity;
        }
        track.velocity += (enemy.velocity - track.velocity) * (think_interval / static_cast<float>(bot.skill.reaction));

        track.seen_at = bot.now();
        if (bot.now() < track.noticed_at) continue;

        const float away = distance(bot.self.at, enemy.at);
        // The weak are worth a longer walk.
        const float rank = away * (1 + enemy.health / bot.content.rules(enemy.team).wizard.health);
        if (rank < best) {
            best = rank;
            bot.enemy = &enemy;
        }
    }
    if (bot.enemy != nullptr) {
        bot.memory.last_known = bot.enemy->at + bot.memory.tracks[bot.enemy->id.index].velocity * 20.F;
        bot.memory.last_known_until = bot.now() + last_known_life;
    }
}

class DangerWatch {
public:
    explicit DangerWatch(Decision& bot)
        : bot_(bot), before_(bot.memory.sightings), before_count_(bot.memory.sighting_count) {
        bot.memory.sighting_count = 0;
    }

    void watch(const Ball& ball) {
        const Spell& spell = spell_of(ball, bot_.content);
        const float step = ball.travel_left > 0 ? per_tick(spell.speed) : 0;
        const Vec2 offset = bot_.self.at - ball.at;
        const float margin = ball.radius + bot_.self.half.y + 30 * bot_.step();
        const float ahead = dot(offset, ball.direction);
        if (ahead < -margin || ahead > std::min(ball.travel_left, 90 * step) + margin) return;
        if (spell.seek == 0 && std::abs(cross(ball.direction, offset)) > margin) return;
        if (!is_noticed(ball)) return;
        if (bot_.enemy == nullptr && step > 0) {
            bot_.memory.last_known = bot_.self.at - ball.direction * (std::abs(ahead) + 20 * step);
            bot_.memory.last_known_until = bot_.now() + last_known_life;
        }
        const float life = spell.shrink > 0 ? ball.radius / per_tick(spell.shrink) : endless;
        const float flight = step > 0 ? ball.travel_left / step : 45;
        const Vec2 direction = spell.seek > 0 ? unit(ball.direction + unit(offset)) : ball.direction;
        add({ball.at, direction * step, ball.radius, 0, std::min(life, flight), traits_of(ball, bot_.content).threat,
             true});
    }

    void watch(const Area& area) {
        const auto wait = static_cast<float>(area.strikes_at - bot_.now());
        if (!within(bot_.self.at, area.at, area.radius + bot_.self.half.y + 40 * bot_.step()) || !is_noticed(area))
            return;
        const SpellTraits& traits = traits_of(area, bot_.content);
        const float due = wait > 0 ? wait : 30;
        add({area.at, {}, area.radius, due, due, wait > 0 ? traits.threat : traits.lingering_threat / 2, false});
    }

private:
    bool is_noticed(const SpellInstance& instance) {
        BotMemory& memory = bot_.memory;
        if (memory.sighting_count == max_sightings) return false;
        const auto known = std::span(before_).first(before_count_);
        const auto found = std::ranges::find(known, instance.serial, &Sighting::serial);
        Sighting& sighting = memory.sightings[memory.sighting_count++];
        if (found != known.end()) {
            sighting = *found;
        } else {
            // It came into sight at some point since the last look.
            const Tick seen_at = std::max(instance.cast_at, bot_.now() - think_interval / 2);
            const Tick delay = bot_.random.chance(bot_.skill.alertness) ? bot_.skill.reaction : 3 * bot_.skill.reaction;
            sighting = {instance.serial, seen_at + delay};
        }
        return bot_.now() >= sighting.noticed_at;
    }

    void add(const Danger& danger) {
        bot_.danger_storage[bot_.dangers.size()] = danger;
        bot_.dangers = {bot_.danger_storage.data(), bot_.dangers.size() + 1};
    }

    Decision& bot_;
    std::array<Sighting, max_sightings> before_;
    std::size_t before_count_;
};

/// A turret that is busy with a minion leaves a wizard alone.
bool is_busy(const Decision& bot, std::size_t turret) {
    for (const Building& building : bot.view.buildings)
        if (building.id.index == turret) return building.target.kind == UnitKind::minion;
    return false;
}

void mark_turrets(Decision& bot) {
    const float concern =
        (bot.content.buildings.size() > 2 * bot.turret_storage.size() ? 3 : 30) * bot.rules.wizard.speed;
    // In order of distance, so that the order of the level's list decides nothing.
    auto& kept = bot.turret_storage;
    const auto away = [&](const Threat& turret) { return length_squared(turret.at - bot.self.at); };
    std::size_t count = 0;
    for (std::size_t index = 0; index < bot.content.buildings.size(); ++index) {
        const BuildingSpec& turret = bot.content.buildings[index];
        if (turret.team == bot.self.team || !within(bot.self.at, turret.at, turret.stats.range + concern)) continue;
        if (turret.stats.damage == 0 || !bot.stands(index) || is_busy(bot, index)) continue;
        const Threat threat{turret.at, turret.stats.range};
        std::size_t place = count;
        for (; place > 0 && away(kept[place - 1]) > away(threat); --place)
            if (place < kept.size()) kept[place] = kept[place - 1];
        if (place < kept.size()) kept[place] = threat;
        count = std::min(count + 1, kept.size());
    }
    std::ranges::reverse(std::span(kept).first(count));
    bot.turrets = {bot.turret_storage.data(), count};
}

} // namespace

void perceive(Decision& bot) {
    watch_enemies(bot);
    DangerWatch dangers(bot);
    for (const Area& area : bot.view.areas)
        if (area.team != bot.self.team) dangers.watch(area);
    for (const Ball& ball : bot.view.balls)
        if (ball.team != bot.self.team) dangers.watch(ball);
    mark_turrets(bot);

    // A slow wizard must set out early.
    const float walk = bot.step() > 0 ? distance(bot.self.at, bot.centre()) / bot.step() : 0;
    const auto ahead = static_cast<Tick>(2 * ticks_per_second + std::min(walk / 3, 1e6F));
    bot.storm = storm_radius(bot.view.match, bot.now() + ahead, bot.content);
}

} // namespace wd
