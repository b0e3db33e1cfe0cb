#include "common/bots/bot.hpp"

#include "common/bots/decision.hpp"

namespace wd {

Input Bot::decide(const View& view, const FogMemory& fog_memory, const Content& content) {
    Input input;
    const Wizard* const self = view.ally(wizard_);
    if (self == nullptr) return input;
    input.set_aim(self->at + self->facing);
    if (!self->alive || view.match.phase == Phase::countdown || view.match.is_decided()) return input;
    if (self->id != life_) {
        life_ = self->id;
        memory_ = {.lane_lot = lane_lot_};
        memory_.strafe = random_.sign();
    }

    Decision bot(view, content, *self, fog_memory, kind_, memory_, random_);
    perceive(bot);
    Plan plan = content.level().mode == Mode::siege ? plan_siege(bot) : plan_duel(bot);
    keep_from_dithering(bot, plan);
    const Step step = choose_step(bot, plan);

    memory_.travelling = plan.travelling;
    memory_.heading = step.move;

    input.set_move(step.move);
    if (plan.target != nullptr)
        input.set_aim(plan.target->at);
    else if (step.move != Vec2{})
        input.set_aim(self->at + step.move * 200.F);
    choose_cast(bot, plan, step, input);
    spend_mana(bot, plan, input);
    return input;
}

} // namespace wd
