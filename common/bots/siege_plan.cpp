#include "common/bots/mind.hpp"
#include "common/space/lane.hpp"
#include "common/space/shapes.hpp"

namespace wd {
namespace {

/// A lane as the bot's team walks it.
class Road {
public:
    Road(const Lane& lane, Team team) : lane_(lane), team_(team) {}

    struct Place {
        Vec2 at{};
        float along = 0;
        float off_squared = infinity;
    };

    Place locate(Vec2 at) const {
        Place best;
        float walked = 0;
        for (std::size_t leg = 0; leg + 1 < lane_.points.size(); ++leg) {
            const Vec2 abreast = nearest_on_segment(point(leg), point(leg + 1), at);
            if (const float off = length_squared(abreast - at); off < best.off_squared)
                best = {abreast, walked + distance(point(leg), abreast), off};
            walked += distance(point(leg), point(leg + 1));
        }
        return best;
    }

    /// The next bend or end of the lane that is well ahead of `along`, or behind it.
    std::optional<Vec2> next_point(float along, bool ahead) const {
        constexpr float passed = 80;
        std::optional<Vec2> behind;
        float walked = 0;
        for (std::size_t index = 0; index < lane_.points.size(); ++index) {
            if (index > 0) walked += distance(point(index - 1), point(index));
            if (ahead && walked > along + passed) return point(index);
            if (!ahead && walked < along - passed) behind = point(index);
        }
        return behind;
    }

private:
    Vec2 point(std::size_t index) const { return point_along(lane_, team_, index); }

    const Lane& lane_;
    Team team_;
};

/// What is around the bot, apart from wizards.
struct Surroundings {
    const Unit* minion = nullptr; ///< The nearest enemy.
    const Unit* monster = nullptr;
    const Unit* building = nullptr; ///< The nearest that can be hurt.
    const Unit* escort = nullptr;   ///< The minion of its own that is nearest to the objective.
};

bool guards(const BuildingSpec& turret, const Road& road) {
    return !turret.is_core && road.locate(turret.at).off_squared <= square(turret.stats.range / 2);
}

/// The nearest building of the enemy's that it believes can be hurt: along the road, if one is given.
std::optional<std::size_t> objective(const Mind& mind, const std::optional<Road>& road) {
    std::optional<std::size_t> best;
    float least = infinity;
    for (std::size_t index = 0; index < mind.content.buildings.size(); ++index) {
        const BuildingSpec& spec = mind.content.buildings[index];
        if (spec.team != opponent(mind.self.team) || !mind.stands(index)) continue;
        if (road && !guards(spec, *road)) continue;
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
    float foremost = infinity;
    const Vec2 front = aim ? mind.content.buildings[*aim].at : mind.self.at;
    for (const MinionBody& minion : mind.view.minions) {
        const float away = length_squared(minion.at - mind.self.at);
        if (away >= square(radius)) continue;
        if (minion.team == mind.self.team) {
            if (const float to_go = length_squared(minion.at - front);
                to_go < foremost && minion.activity != Activity::idle) {
                foremost = to_go;
                around.escort = &minion;
            }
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

/// Team mates spread over the lanes from the shortest one up, and leave one that is cleared for one that is not.
void choose_objective(Mind& mind) {
    const std::vector<Lane>& lanes = mind.content.level().lanes;
    Memory& memory = mind.memory;
    std::array<std::tuple<float, std::uint64_t, std::size_t>, max_lanes> ranks;
    const std::size_t count = std::min(lanes.size(), ranks.size());
    for (std::size_t lane = 0; lane < count; ++lane)
        ranks[lane] = {std::round(length_of(lanes[lane])), Random(memory.lane_lot, lane).next(), lane};
    std::ranges::sort(std::span(ranks).first(count));

    const std::size_t seat = mind.self.id.index % mind.content.level().team_size;
    for (std::size_t turn = 0; turn < count; ++turn) {
        memory.lane = std::get<2>(ranks[(seat + turn) % count]);
        memory.objective = objective(mind, Road(lanes[*memory.lane], mind.self.team));
        if (memory.objective) return;
    }
    memory.lane.reset();
    memory.objective = objective(mind, std::nullopt);
}

/// The nearest of its team's spawn zones.
Vec2 home(const Mind& mind) {
    Closest<SpawnZone> nearest(mind.self.at);
    for (const SpawnZone& zone : mind.content.level().spawn_zones)
        if (zone.team == mind.self.team) nearest.consider(zone, position_of(zone));
    return nearest.found != nullptr ? position_of(*nearest.found) : mind.self.at;
}

/// Along its lane, one way or the other, after cutting across to it.
std::optional<Vec2> follow(const Mind& mind, const Road& road, bool ahead) {
    const Road::Place place = road.locate(mind.self.at);
    return place.off_squared > square(mind.rules.wizard.speed) ? place.at : road.next_point(place.along, ahead);
}

/// It never takes on a turret alone. It goes back to meet its wave, and then comes up with it.
Plan advance(Mind& mind, const Road& road, const BuildingSpec& objective, const Unit* escort) {
    Memory& memory = mind.memory;
    const float speed = mind.rules.wizard.speed;
    const bool at_gate = within(mind.self.at, objective.at, objective.stats.range + 1.5F * speed);
    const bool needs_wave = !objective.is_core && !mind.rules.minions.empty();
    memory.fetching = needs_wave && escort == nullptr && (memory.fetching || at_gate);
    if (memory.fetching) {
        if (const auto back = follow(mind, road, false)) return {.goal = make_safe(mind, *back), .travelling = true};
        memory.fetching = false;
    }
    const bool is_ahead =
        escort != nullptr && distance(mind.self.at, objective.at) < distance(escort->at, objective.at);
    if (needs_wave && is_ahead)
        return {.goal = make_safe(mind, escort->at), .look_at = at_gate ? std::optional(objective.at) : std::nullopt};
    if (at_gate) return {.goal = make_safe(mind, objective.at), .travelling = true, .look_at = objective.at};
    return {.goal = make_safe(mind, follow(mind, road, true).value_or(objective.at)), .travelling = true};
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
    if (!memory.objective || *memory.objective >= mind.content.buildings.size() || !mind.stands(*memory.objective) ||
        mind.now() % ticks_per_second < think_interval)
        choose_objective(mind);
    std::optional<Road> road;
    if (memory.lane && *memory.lane < mind.content.level().lanes.size())
        road.emplace(mind.content.level().lanes[*memory.lane], mind.self.team);
    const std::optional<std::size_t> aim = memory.objective;
    const Surroundings around = look_around(mind, 1.5F * distance, aim);
    const Unit* const foe =
        mind.foe != nullptr && within(mind.self.at, mind.foe->at, 1.6F * distance) ? mind.foe : nullptr;

    memory.resting = mind.health_share() < (memory.resting ? 0.6F : 0.1F + mind.style.flee_below);
    memory.cornered &= memory.resting;
    if (memory.resting) return retreat(mind, road, foe != nullptr ? foe : around.minion);

    if (foe != nullptr && !(is_under_enemy_turret(mind) && (around.minion != nullptr || around.building != nullptr)))
        return engage(mind, *foe, distance);
    if (around.minion != nullptr) return engage(mind, *around.minion, 0.8F * distance);
    if (around.building != nullptr && (around.escort != nullptr || !road || mind.rules.minions.empty()))
        return engage(mind, *around.building, 0.8F * distance);
    if (around.monster != nullptr && mind.health_share() > 0.7F &&
        (mind.mana_share() < 0.6F || within(mind.self.at, around.monster->at, 80)))
        return engage(mind, *around.monster, 0.8F * distance);
    if (!aim) return plan_duel(mind);
    const BuildingSpec& next = mind.content.buildings[*aim];
    if (road) return advance(mind, *road, next, around.escort);
    return {.goal = make_safe(mind, next.at), .travelling = true, .look_at = next.at};
}

} // namespace wd
