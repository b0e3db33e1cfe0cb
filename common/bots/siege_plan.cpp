#include "common/bots/decision.hpp"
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
std::optional<std::size_t> objective(const Decision& bot, const std::optional<Road>& road) {
    std::optional<std::size_t> best;
    float least = infinity;
    for (std::size_t index = 0; index < bot.content.buildings.size(); ++index) {
        const BuildingSpec& spec = bot.content.buildings[index];
        if (spec.team != opponent(bot.self.team) || !bot.stands(index)) continue;
        if (road && !guards(spec, *road)) continue;
        if (spec.is_core && best && !bot.content.buildings[*best].is_core) break;
        if (const float away = length_squared(spec.at - bot.self.at); away < least) {
            least = away;
            best = index;
        }
    }
    return best;
}

Surroundings look_around(const Decision& bot, float radius, std::optional<std::size_t> aim) {
    Surroundings around;
    float nearest_minion = square(radius);
    float nearest_monster = square(radius);
    float foremost = infinity;
    const Vec2 front = aim ? bot.content.buildings[*aim].at : bot.self.at;
    for (const MinionBody& minion : bot.view.minions) {
        const float away = length_squared(minion.at - bot.self.at);
        if (away >= square(radius)) continue;
        if (minion.team == bot.self.team) {
            if (const float to_go = length_squared(minion.at - front);
                to_go < foremost && minion.activity != Activity::idle) {
                foremost = to_go;
                around.escort = &minion;
            }
        } else if (float& nearest = minion.kind == MinionKind::monster ? nearest_monster : nearest_minion;
                   away < nearest) {
            nearest = away;
            (minion.kind == MinionKind::monster ? around.monster : around.minion) = &minion;
        }
    }
    for (const Building& building : bot.view.buildings)
        if (building.id.index == aim && within(bot.self.at, building.at, radius + building.half.x))
            around.building = &building;
    return around;
}

/// Team mates spread over the lanes from the shortest one up, and leave one that is cleared for one that is not.
void choose_objective(Decision& bot) {
    const std::vector<Lane>& lanes = bot.content.level().lanes;
    BotMemory& memory = bot.memory;
    std::array<std::tuple<float, std::uint64_t, std::size_t>, max_lanes> ranks;
    const std::size_t count = std::min(lanes.size(), ranks.size());
    for (std::size_t lane = 0; lane < count; ++lane)
        ranks[lane] = {std::round(length_of(lanes[lane])), Random(memory.lane_lot, lane).next(), lane};
    std::ranges::sort(std::span(ranks).first(count));

    const std::size_t seat = bot.self.id.index % bot.content.level().team_size;
    for (std::size_t turn = 0; turn < count; ++turn) {
        memory.lane = std::get<2>(ranks[(seat + turn) % count]);
        memory.objective = objective(bot, Road(lanes[*memory.lane], bot.self.team));
        if (memory.objective) return;
    }
    memory.lane.reset();
    memory.objective = objective(bot, std::nullopt);
}

/// The nearest of its team's spawn zones.
Vec2 home(const Decision& bot) {
    Closest<SpawnZone> nearest(bot.self.at);
    for (const SpawnZone& zone : bot.content.level().spawn_zones)
        if (zone.team == bot.self.team) nearest.consider(zone, position_of(zone));
    return nearest.found != nullptr ? position_of(*nearest.found) : bot.self.at;
}

/// Along its lane, one way or the other, after cutting across to it.
std::optional<Vec2> follow(const Decision& bot, const Road& road, bool ahead) {
    const Road::Place place = road.locate(bot.self.at);
    return place.off_squared > square(bot.rules.wizard.speed) ? place.at : road.next_point(place.along, ahead);
}

/// It never takes on a turret alone. It goes back to meet its wave, and then comes up with it.
Plan advance(Decision& bot, const Road& road, const BuildingSpec& objective, const Unit* escort) {
    BotMemory& memory = bot.memory;
    const float speed = bot.rules.wizard.speed;
    const bool at_gate = within(bot.self.at, objective.at, objective.stats.range + 1.5F * speed);
    const bool needs_wave = !objective.is_core && !bot.rules.minions.empty();
    memory.fetching = needs_wave && escort == nullptr && (memory.fetching || at_gate);
    if (memory.fetching) {
        if (const auto back = follow(bot, road, false)) return {.goal = make_safe(bot, *back), .travelling = true};
        memory.fetching = false;
    }
    const bool is_ahead = escort != nullptr && distance(bot.self.at, objective.at) < distance(escort->at, objective.at);
    if (needs_wave && is_ahead)
        return {.goal = make_safe(bot, escort->at), .look_at = at_gate ? std::optional(objective.at) : std::nullopt};
    if (at_gate) return {.goal = make_safe(bot, objective.at), .travelling = true, .look_at = objective.at};
    return {.goal = make_safe(bot, follow(bot, road, true).value_or(objective.at)), .travelling = true};
}

Plan retreat(Decision& bot, const std::optional<Road>& road, const Unit* pursuer) {
    if (pursuer == nullptr) return {.goal = make_safe(bot, bot.self.at)};
    // There is nowhere left to run.
    bot.memory.cornered |= within(bot.self.at, home(bot), bot.rules.wizard.speed);
    if (bot.memory.cornered) return engage(bot, *pursuer, fighting_distance(bot));
    const Vec2 goal = road ? road->next_point(road->locate(bot.self.at).along, false).value_or(home(bot)) : home(bot);
    return {.goal = make_safe(bot, goal), .target = pursuer, .fleeing = true, .travelling = true};
}

/// Hurting a wizard here would turn its turrets on the bot.
bool is_under_enemy_turret(const Decision& bot) {
    return std::ranges::any_of(bot.view.buildings, [&](const Building& turret) {
        return turret.alive && turret.team == opponent(bot.self.team) &&
               within(bot.self.at, turret.at, bot.content.buildings[turret.id.index].stats.range);
    });
}

} // namespace

Plan plan_siege(Decision& bot) {
    BotMemory& memory = bot.memory;
    const float distance = fighting_distance(bot);
    if (!memory.objective || *memory.objective >= bot.content.buildings.size() || !bot.stands(*memory.objective) ||
        bot.now() % ticks_per_second < think_interval)
        choose_objective(bot);
    std::optional<Road> road;
    if (memory.lane && *memory.lane < bot.content.level().lanes.size())
        road.emplace(bot.content.level().lanes[*memory.lane], bot.self.team);
    const std::optional<std::size_t> aim = memory.objective;
    const Surroundings around = look_around(bot, 1.5F * distance, aim);
    const Unit* const enemy =
        bot.enemy != nullptr && within(bot.self.at, bot.enemy->at, 1.6F * distance) ? bot.enemy : nullptr;

    memory.resting = bot.health_share() < (memory.resting ? 0.6F : 0.1F + bot.style.flee_below);
    memory.cornered &= memory.resting;
    if (memory.resting) return retreat(bot, road, enemy != nullptr ? enemy : around.minion);

    if (enemy != nullptr && !(is_under_enemy_turret(bot) && (around.minion != nullptr || around.building != nullptr)))
        return engage(bot, *enemy, distance);
    if (around.minion != nullptr) return engage(bot, *around.minion, 0.8F * distance);
    if (around.building != nullptr && (around.escort != nullptr || !road || bot.rules.minions.empty()))
        return engage(bot, *around.building, 0.8F * distance);
    if (around.monster != nullptr && bot.health_share() > 0.7F &&
        (bot.mana_share() < 0.6F || within(bot.self.at, around.monster->at, 80)))
        return engage(bot, *around.monster, 0.8F * distance);
    if (!aim) return plan_duel(bot);
    const BuildingSpec& next = bot.content.buildings[*aim];
    if (road) return advance(bot, *road, next, around.escort);
    return {.goal = make_safe(bot, next.at), .travelling = true, .look_at = next.at};
}

} // namespace wd
