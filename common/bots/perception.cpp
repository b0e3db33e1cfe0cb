#include "common/bots/mind.hpp"

namespace wd {
namespace {

constexpr Tick clue_life = 6 * ticks_per_second;

/// Someone lost for less than this is picked up again with no surprise.
constexpr Tick glimpse = ticks_per_second;

void watch_enemies(Mind& mind) {
    float best = infinity;
    for (const WizardBody& enemy : mind.view.enemies) {
        Track& track = mind.memory.tracks[enemy.id.index];
        if (!enemy.alive) {
            if (track.seen_at >= mind.now() - glimpse) mind.memory.clue_until = -1;
            continue;
        }
        if (mind.now() - track.seen_at > glimpse) {
            track.noticed_at = mind.now() + mind.skill.reaction;
            track.velocity = enemy.velocity;
        }
        track.velocity +=
            (enemy.velocity - track.velocity) * (think_interval / static_cast<float>(mind.skill.reaction));

        track.seen_at = mind.now();
        if (mind.now() < track.noticed_at) continue;

        const float away = distance(mind.self.at, enemy.at);
        // The weak are worth a longer walk.
        const float rank = away * (1 + enemy.health / mind.content.rules(enemy.team).wizard.health);
        if (rank < best) {
            best = rank;
            mind.foe = &enemy;
        }
    }
    if (mind.foe != nullptr) {
        mind.memory.clue = mind.foe->at + mind.memory.tracks[mind.foe->id.index].velocity * 20.F;
        mind.memory.clue_until = mind.now() + clue_life;
    }
}

float harm_of(const Casting& casting, const Spell& spell) {
    return casting.damage + 0.4F * spell.mana_burn + 0.05F * spell.knockback + 20 * spell.slow;
}

class DangerWatch {
public:
    explicit DangerWatch(Mind& mind)
        : mind_(mind), before_(mind.memory.sightings), before_count_(mind.memory.sighting_count) {
        mind.memory.sighting_count = 0;
    }

    void watch(const Ball& ball) {
        const Spell& spell = spell_of(ball, mind_.content);
        const float step = ball.travel_left > 0 ? per_tick(spell.speed) : 0;
        const Vec2 offset = mind_.self.at - ball.at;
        const float margin = ball.radius + mind_.self.half.y + 30 * mind_.step();
        const float ahead = dot(offset, ball.direction);
        if (ahead < -margin || ahead > std::min(ball.travel_left, 90 * step) + margin) return;
        if (spell.seek == 0 && std::abs(cross(ball.direction, offset)) > margin) return;
        if (!is_noticed(ball)) return;
        if (mind_.foe == nullptr && step > 0) {
            mind_.memory.clue = mind_.self.at - ball.direction * (std::abs(ahead) + 20 * step);
            mind_.memory.clue_until = mind_.now() + clue_life;
        }
        const float life = spell.shrink > 0 ? ball.radius / per_tick(spell.shrink) : endless;
        const float flight = step > 0 ? ball.travel_left / step : 45;
        const Vec2 direction = spell.seek > 0 ? unit(ball.direction + unit(offset)) : ball.direction;
        add({ball.at, direction * step, ball.radius, 0, std::min(life, flight), harm_of(ball, spell), true});
    }

    void watch(const Area& area) {
        const auto wait = static_cast<float>(area.strikes_at - mind_.now());
        if (!within(mind_.self.at, area.at, area.radius + mind_.self.half.y + 40 * mind_.step()) || !is_noticed(area))
            return;
        const Spell& spell = spell_of(area, mind_.content);
        const float due = wait > 0 ? wait : 30;
        add({area.at, {}, area.radius, due, due, wait > 0 ? harm_of(area, spell) : 10 * spell.slow, false});
    }

private:
    bool is_noticed(const Casting& casting) {
        Memory& memory = mind_.memory;
        if (memory.sighting_count == max_sightings) return false;
        const auto known = std::span(before_).first(before_count_);
        const auto found = std::ranges::find(known, casting.serial, &Sighting::serial);
        Sighting& sighting = memory.sightings[memory.sighting_count++];
        if (found != known.end()) {
            sighting = *found;
        } else {
            // It came into sight at some point since the last look.
            const Tick seen_at = std::max(casting.cast_at, mind_.now() - think_interval / 2);
            const Tick delay =
                mind_.random.chance(mind_.skill.alertness) ? mind_.skill.reaction : 3 * mind_.skill.reaction;
            sighting = {casting.serial, seen_at + delay};
        }
        return mind_.now() >= sighting.noticed_at;
    }

    void add(const Danger& danger) {
        mind_.danger_storage[mind_.dangers.size()] = danger;
        mind_.dangers = {mind_.danger_storage.data(), mind_.dangers.size() + 1};
    }

    Mind& mind_;
    std::array<Sighting, max_sightings> before_;
    std::size_t before_count_;
};

/// A turret that is busy with a minion leaves a wizard alone.
bool is_busy(const Mind& mind, std::size_t turret) {
    for (const Building& building : mind.view.buildings)
        if (building.id.index == turret) return building.target.kind == UnitKind::minion;
    return false;
}

void mark_turrets(Mind& mind) {
    const float concern =
        (mind.content.buildings.size() > 2 * mind.turret_storage.size() ? 3 : 30) * mind.rules.wizard.speed;
    // In order of distance, so that the order of the level's list decides nothing.
    auto& kept = mind.turret_storage;
    const auto away = [&](const Threat& turret) { return length_squared(turret.at - mind.self.at); };
    std::size_t count = 0;
    for (std::size_t index = 0; index < mind.content.buildings.size(); ++index) {
        const BuildingSpec& turret = mind.content.buildings[index];
        if (turret.team == mind.self.team || !within(mind.self.at, turret.at, turret.stats.range + concern)) continue;
        if (turret.stats.damage == 0 || !mind.stands(index) || is_busy(mind, index)) continue;
        const Threat threat{turret.at, turret.stats.range};
        std::size_t place = count;
        for (; place > 0 && away(kept[place - 1]) > away(threat); --place)
            if (place < kept.size()) kept[place] = kept[place - 1];
        if (place < kept.size()) kept[place] = threat;
        count = std::min(count + 1, kept.size());
    }
    std::ranges::reverse(std::span(kept).first(count));
    mind.turrets = {mind.turret_storage.data(), count};
}

} // namespace

void perceive(Mind& mind) {
    watch_enemies(mind);
    DangerWatch dangers(mind);
    for (const Area& area : mind.view.areas)
        if (area.team != mind.self.team) dangers.watch(area);
    for (const Ball& ball : mind.view.balls)
        if (ball.team != mind.self.team) dangers.watch(ball);
    mark_turrets(mind);

    // A slow walker must set out early.
    const float walk = mind.step() > 0 ? distance(mind.self.at, mind.centre()) / mind.step() : 0;
    const auto ahead = static_cast<Tick>(2 * ticks_per_second + std::min(walk / 3, 1e6F));
    mind.storm = storm_radius(mind.view.match, mind.now() + ahead, mind.content);
}

} // namespace wd
