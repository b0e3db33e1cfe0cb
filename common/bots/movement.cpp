#include "common/bots/decision.hpp"

// The bot takes the step that its plan wants unless that looks harmful. Then it weighs eight others.
namespace wd {
namespace {

/// How many ticks ahead it judges turrets, the edge and obstacles.
constexpr float lookahead = 18;

constexpr float diagonal = 0.70710678F;
constexpr std::array<Vec2, 8> turns{{{1, 0},
                                     {diagonal, diagonal},
                                     {diagonal, -diagonal},
                                     {0, 1},
                                     {0, -1},
                                     {-diagonal, diagonal},
                                     {-diagonal, -diagonal},
                                     {-1, 0}}};

void judge_dangers(const Decision& bot, Vec2 velocity, Step& step) {
    const float body = 0.5F * (bot.self.half.x + bot.self.half.y) + 8;
    for (const Danger& danger : bot.dangers) {
        const Vec2 offset = danger.at - bot.self.at;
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

float cost_of_place(const Decision& bot, Vec2 place, bool avoids_turrets) {
    const float stride = lookahead * bot.step() + 1;
    float cost = 0;
    if (avoids_turrets)
        for (const Threat& turret : bot.turrets)
            if (within(place, turret.at, turret.range + 8))
                cost += 12 + 12 * (turret.range + 8 - distance(place, turret.at)) / stride;
    if (bot.content.level().edge == Edge::lethal) {
        const Vec2 inside = bot.content.terrain.room_for(bot.self.half).nearest(place);
        if (inside != place) cost += 1000 + distance(inside, place);
    }
    return cost;
}

/// While it circles an enemy, its goal is a few strides away and shifts all the time, so no path is worth finding.
Vec2 wanted_move(Decision& bot, const Plan& plan) {
    BotMemory& memory = bot.memory;
    const float stride = bot.step() * think_interval;
    if (plan.travelling || stride == 0)
        return walk_toward(plan.goal, memory.route, bot.ground, bot.self, bot.rules, bot.now(), think_interval,
                           bot.turrets);
    return limited((plan.goal - bot.self.at) / stride, 1);
}

/// Where a move would really take it in `lookahead` ticks.
Vec2 outcome_of(const Decision& bot, Vec2 move) {
    Vec2 to = bot.self.at + move * (bot.step() * lookahead);
    if (bot.content.level().edge == Edge::wall) to = bot.content.terrain.room_for(bot.self.half).nearest(to);
    return bot.ground.slide(bot.self.at, bot.self.half, to - bot.self.at);
}

Step best_step(Decision& bot, const Plan& plan) {
    BotMemory& memory = bot.memory;
    const Vec2 wanted = wanted_move(bot, plan);
    const float stride = bot.step() * lookahead;
    if (stride == 0) return {};

    // A path is known to be clear, inside the arena, and as far from fire as can be.
    const Vec2 ahead = plan.travelling ? bot.self.at + wanted * stride : outcome_of(bot, wanted);
    const bool blocked = !plan.travelling && dot(ahead - bot.self.at, wanted) < 0.5F * stride * length_squared(wanted);
    Step best{.move = wanted};
    judge_dangers(bot, (ahead - bot.self.at) / lookahead, best);
    const float place_cost = plan.travelling ? 0 : cost_of_place(bot, ahead, true);
    if (best.harm + place_cost == 0 && !blocked) return best;
    if (blocked) memory.strafe = -memory.strafe;

    const Vec2 forward = unit(wanted != Vec2{} ? wanted : bot.self.facing, {1, 0});
    float least = infinity;
    for (const Vec2 turn : turns) {
        // Neither hand comes first, or a mirrored level would favour one side.
        Step step{.move = rotated(forward, {turn.x, turn.y * memory.strafe})};
        const Vec2 place = outcome_of(bot, step.move);
        const Vec2 gain = (place - bot.self.at) / stride;
        judge_dangers(bot, (place - bot.self.at) / lookahead, step);
        const float cost = step.harm + cost_of_place(bot, place, !plan.travelling || !memory.route.is_exposed()) -
                           4 * dot(gain, wanted) - 2 * dot(gain, memory.heading) - length_squared(gain);
        if (cost < least) {
            least = cost;
            best = step;
        }
    }
    return best;
}

} // namespace

Step choose_step(Decision& bot, const Plan& plan) {
    Step step = best_step(bot, plan);
    // A tree that it counted on to stop it may fall, so no stride may reach past a lethal edge.
    if (const float stride = per_tick(bot.rules.wizard.speed) * think_interval;
        bot.content.level().edge == Edge::lethal && stride > 0)
        step.move =
            (bot.content.terrain.room_for(bot.self.half).nearest(bot.self.at + step.move * stride) - bot.self.at) /
            stride;
    return step;
}

} // namespace wd
