#include "common/bots/mind.hpp"
#include "common/space/shapes.hpp"

namespace wd {
namespace {

/// A lane as the bot's team walks it.
class Road {
public:
    Road(const Lane& lane, Team team) : points_(lane.points), forward_(team == Team::one) {}

    struct Place {
        float along = 0;
        float off_squared = infinity;
    };

    Place locate(Vec2 at) const {
        Place best;
        float walked = 0;
        for (std::size_t leg = 0; leg + 1 < points_.size(); ++leg) {
            const Vec2 abreast = nearest_on_segment(point(leg), point(leg + 1), at);
            if (const float off = length_squared(abreast - at); off < best.off_squared)
                best = {walked + distance(point(leg), abreast), off};
            walked += distance(point(leg), point(leg + 1));
        }
        return best;
    }

    /// The next bend or end of the lane that is well ahead of `along`, or behind it.
    std::optional<Vec2> next_point(float along, bool ahead) const {
        constexpr float passed = 80;
        std::optional<Vec2> behind;
        float walked = 0;
        for (std::size_t index = 0; index < points_.size(); ++index) {
            if (index > 0) walked += distance(point(index - 1), point(index));
            if (ahead && walked > along + passed) return point(index);
            if (!ahead && walked < along - passed) behind = point(index);
        }
        return behind;
    }

    Vec2 start() const { return point(0); }

private:
    Vec2 point(std::size_t index) const { return points_[forward_ ? index : points_.size() - 1 - index]; }

    const std::vector<Vec2>& points_;
    bool forward_;
};

/// What is around the bot, apart from wizards.
struct Surroundings {
    const Unit* minion = nullptr; ///< The nearest enemy.
    const Unit* monster = nullptr;
    const Unit* building = nullptr; ///< The nearest that can be hurt.
    int escort = 0;                 ///< Minions of its own.
};

bool stands(const Mind& mind, std::size_t building) {
    return !mind.ground.fallen.contains(static_cast<ObstacleId>(building));
}

/// The nearest building of the enemy's that it believes can be hurt.
std::optional<std::size_t> objective(const Mind& mind) {
    std::optional<std::size_t> best;
    float least = infinity;
    for (std::size_t index = 0; index < mind.content.buildings.size(); ++index) {
        const BuildingSpec& spec = mind.content.buildings[index];
        if (spec.team != opponent(mind.self.team) || !stands(mind, index)) continue;
        if (spec.is_core && best && !mind.content.buildings[*best].is_core) break;
        if (const float away = length_squared(spec.at - mind.self.at); away < least) {
            least = away;
            best = index;
        }
    }
    return best;
}

Surroundings look_around(const Mind& mind, float radius, std::optional<std::size_t> aim) {
    Surroundings around;
    float nearest_minion = square(radius);
    float nearest_monster = square(radius);
    for (const MinionBody& minion : mind.view.minions) {
        const float away = length_squared(minion.at - mind.self.at);
        if (away >= square(radius)) continue;
        if (minion.team == mind.self.team) {
            ++around.escort;
        } else if (float& nearest = minion.breed == Breed::monster ? nearest_monster : nearest_minion; away < nearest) {
            nearest = away;
            (minion.breed == Breed::monster ? around.monster : around.minion) = &minion;
        }
    }
    for (const Building& building : mind.view.buildings)
        if (building.id.index == aim && within(mind.self.at, building.at, radius + building.half.x))
            around.building = &building;
    return around;
}

/// Whether an enemy's building still stands along the lane.
bool is_contested(const Mind& mind, const Road& road) {
    for (std::size_t index = 0; index < mind.content.buildings.size(); ++index) {
        const BuildingSpec& spec = mind.content.buildings[index];
        if (spec.team == opponent(mind.self.team) && !spec.is_core && stands(mind, index) &&
            road.locate(spec.at).off_squared <= square(spec.stats.range / 2))
            return true;
    }
    return false;
}

/// Team mates spread over the lanes, and leave one that is cleared for one that is not.
std::optional<Road> choose_road(Mind& mind) {
    const std::vector<Lane>& lanes = mind.content.level().lanes;
    if (lanes.empty()) return std::nullopt;
    Memory& memory = mind.memory;
    const auto road = [&](std::size_t lane) { return Road(lanes[lane % lanes.size()], mind.self.team); };
    if (memory.lane_chosen_with != mind.ground.fallen.in_order().size()) {
        memory.lane_chosen_with = mind.ground.fallen.in_order().size();
        const std::size_t seat = mind.self.id.index % mind.content.level().team_size;
        memory.lane.reset();
        for (std::size_t turn = 0; turn < lanes.size() && !memory.lane; ++turn)
            if (is_contested(mind, road(seat + turn))) memory.lane = seat + turn;
    }
    return memory.lane ? std::optional(road(*memory.lane)) : std::nullopt;
}

Vec2 home(const Mind& mind) {
    for (const SpawnZone& zone : mind.content.level().spawn_zones)
        if (zone.team == mind.self.team) return position_of(zone);
    return mind.self.at;
}

Vec2 advance(const Mind& mind, const std::optional<Road>& road, Vec2 target) {
    if (!road) return target;
    const Road::Place place = road->locate(mind.self.at);
    // From another lane it cuts straight across.
    if (place.off_squared > square(3 * mind.rules.wizard.speed)) {
        for (std::size_t index = 0; index < mind.content.buildings.size(); ++index)
            if (const BuildingSpec& spec = mind.content.buildings[index];
                spec.team == opponent(mind.self.team) && stands(mind, index) &&
                road->locate(spec.at).off_squared <= square(spec.stats.range / 2))
                return spec.at;
    }
    return road->next_point(place.along, true).value_or(target);
}

Plan retreat(Mind& mind, const std::optional<Road>& road, const Unit* pursuer) {
    if (pursuer == nullptr) return {.goal = make_safe(mind, mind.self.at)};
    // There is nowhere left to run.
    mind.memory.cornered |= within(mind.self.at, home(mind), mind.rules.wizard.speed);
    if (mind.memory.cornered) return engage(mind, *pursuer, fighting_distance(mind));
    const Vec2 goal =
        road ? road->next_point(road->locate(mind.self.at).along, false).value_or(home(mind)) : home(mind);
    return {.goal = make_safe(mind, goal), .target = pursuer, .fleeing = true, .travelling = true};
}

/// Hurting a wizard here would turn its turrets on the bot.
bool is_under_enemy_turret(const Mind& mind) {
    return std::ranges::any_of(mind.view.buildings, [&](const Building& turret) {
        return turret.alive && turret.team == opponent(mind.self.team) &&
               within(mind.self.at, turret.at, mind.content.buildings[turret.id.index].stats.range);
    });
}

} // namespace

Plan plan_siege(Mind& mind) {
    Memory& memory = mind.memory;
    const float distance = fighting_distance(mind);
    const std::optional<std::size_t> aim = objective(mind);
    const Surroundings around = look_around(mind, 1.5F * distance, aim);
    const std::optional<Road> road = choose_road(mind);
    const Unit* const foe =
        mind.foe != nullptr && within(mind.self.at, mind.foe->at, 1.6F * distance) ? mind.foe : nullptr;

    memory.resting = mind.health_share() < (memory.resting ? 0.6F : 0.1F + mind.style.flee_below);
    memory.cornered &= memory.resting;
    if (memory.resting) return retreat(mind, road, foe != nullptr ? foe : around.minion);

    if (foe != nullptr && !(is_under_enemy_turret(mind) && (around.minion != nullptr || around.building != nullptr)))
        return engage(mind, *foe, distance);
    if (around.minion != nullptr) return engage(mind, *around.minion, 0.8F * distance);
    if (around.building != nullptr) return engage(mind, *around.building, 0.8F * distance);
    if (around.monster != nullptr && (mind.mana_share() < 0.6F || around.escort == 0) && mind.health_share() > 0.7F)
        return engage(mind, *around.monster, 0.8F * distance);
    if (!aim) return plan_duel(mind);

    // It never slips past a turret: it waits at the edge of its reach for the wave.
    const BuildingSpec& next = mind.content.buildings[*aim];
    const bool at_gate = within(mind.self.at, next.at, next.stats.range + 1.5F * mind.rules.wizard.speed);
    const bool bitten = around.monster != nullptr && within(mind.self.at, around.monster->at, 80);
    return {.goal = make_safe(mind, at_gate ? next.at : advance(mind, road, next.at)),
            .target = bitten ? around.monster : nullptr,
            .travelling = true};
}

} // namespace wd
