#include "common/bots/mind.hpp"

// The bot takes the step that its plan wants unless that looks harmful. Then it weighs eight others.
namespace wd {
namespace {

/// How many ticks ahead it judges turrets, the edge and obstacles.
constexpr float foresight = 18;

constexpr float diagonal = 0.70710678F;
constexpr std::array<Vec2, 8> turns{{{1, 0},
                                     {diagonal, diagonal},
                                     {diagonal, -diagonal},
                                     {0, 1},
                                     {0, -1},
                                     {-diagonal, diagonal},
                                     {-diagonal, -diagonal},
                                     {-1, 0}}};

void judge_dangers(const Mind& mind, Vec2 velocity, Step& step) {
    const float body = 0.5F * (mind.self.half.x + mind.self.half.y) + 8;
    for (const Danger& danger : mind.dangers) {
        const Vec2 offset = danger.at - mind.self.at;
        const Vec2 closing = danger.velocity - velocity;
        const float when =
            bounded(-dot(offset, closing) / (length_squared(closing) + 1e-6F), danger.from, danger.until);
        const float miss_squared = length_squared(offset + closing * when);
        const float limit = danger.radius + body;
        if (miss_squared >= square(limit)) continue;
        // A graze counts for less, which leads it toward the nearer way out.
        const float depth = 1 - std::sqrt(miss_squared) / limit;
        const float harm = danger.harm * (0.4F + 0.6F * depth);
        step.harm += harm;
        if (danger.is_ball && depth > 0.15F) {
            step.ball_harm += danger.harm;
            step.ball_due = std::min(step.ball_due, when);
        }
    }
}

float cost_of_place(const Mind& mind, Vec2 place, bool mind_turrets) {
    const float stride = foresight * mind.step() + 1;
    float cost = 0;
    if (mind_turrets)
        for (const Threat& turret : mind.turrets)
            if (within(place, turret.at, turret.range + 8))
                cost += 12 + 12 * (turret.range + 8 - distance(place, turret.at)) / stride;
    if (mind.content.level().edge == Edge::lethal) {
        const Vec2 inside = mind.content.terrain.room_for(mind.self.half).nearest(place);
        if (inside != place) cost += 1000 + distance(inside, place);
    }
    return cost;
}

/// While it circles an enemy, its goal is a few strides away and shifts all the time, so no path is worth finding.
Vec2 wanted_move(Mind& mind, const Plan& plan) {
    Memory& memory = mind.memory;
    const float stride = mind.step() * think_interval;
    if (plan.travelling || stride == 0)
        return walk_toward(plan.goal, memory.route, mind.ground, mind.self, mind.rules, mind.now(), think_interval,
                           mind.turrets);
    return limited((plan.goal - mind.self.at) / stride, 1);
}

/// Where a move would really take it in `foresight` ticks.
Vec2 outcome_of(const Mind& mind, Vec2 move) {
    Vec2 to = mind.self.at + move * (mind.step() * foresight);
    if (mind.content.level().edge == Edge::wall) to = mind.content.terrain.room_for(mind.self.half).nearest(to);
    return mind.ground.slide(mind.self.at, mind.self.half, to - mind.self.at);
}

Step best_step(Mind& mind, const Plan& plan) {
    Memory& memory = mind.memory;
    const Vec2 wanted = wanted_move(mind, plan);
    const float stride = mind.step() * foresight;
    if (stride == 0) return {};

    // A path is known to be clear, inside the arena, and as far from fire as can be.
    const Vec2 ahead = plan.travelling ? mind.self.at + wanted * stride : outcome_of(mind, wanted);
    const bool blocked = !plan.travelling && dot(ahead - mind.self.at, wanted) < 0.5F * stride * length_squared(wanted);
    Step best{.move = wanted};
    judge_dangers(mind, (ahead - mind.self.at) / foresight, best);
    const float place_cost = plan.travelling ? 0 : cost_of_place(mind, ahead, true);
    if (best.harm + place_cost == 0 && !blocked) return best;
    if (blocked) memory.strafe = -memory.strafe;

    const Vec2 forward = unit(wanted != Vec2{} ? wanted : mind.self.facing, {1, 0});
    float least = infinity;
    for (const Vec2 turn : turns) {
        // Neither hand comes first, or a mirrored level would favour one side.
        Step step{.move = rotated(forward, {turn.x, turn.y * memory.strafe})};
        const Vec2 place = outcome_of(mind, step.move);
        const Vec2 gain = (place - mind.self.at) / stride;
        judge_dangers(mind, (place - mind.self.at) / foresight, step);
        const float cost = step.harm + cost_of_place(mind, place, !plan.travelling || !memory.route.is_exposed()) -
                           4 * dot(gain, wanted) - 2 * dot(gain, memory.heading) - length_squared(gain);
        if (cost < least) {
            least = cost;
            best = step;
        }
    }
    return best;
}

} // namespace

Step choose_step(Mind& mind, const Plan& plan) {
    Step step = best_step(mind, plan);
    // A tree that it counted on to stop it may fall, so no stride may reach past a lethal edge.
    if (const float stride = per_tick(mind.rules.wizard.speed) * think_interval;
        mind.content.level().edge == Edge::lethal && stride > 0)
        step.move =
            (mind.content.terrain.room_for(mind.self.half).nearest(mind.self.at + step.move * stride) - mind.self.at) /
            stride;
    return step;
}

} // namespace wd
