#include "common/bots/decision.hpp"

// The two standing uses of mana: a wide view, and the shield.
namespace wd {
namespace {

/// The closest zoom that shows a point with some room around it.
float zoom_to_see(const Decision& bot, Vec2 point) {
    const Vec2 offset = upper(point - bot.self.at, bot.self.at - point) + 0.4F * bot.rules.wizard.speed + 1.F;
    const Vec2 zoom = bot.rules.view.half_at(1) / offset;
    return std::min(zoom.x, zoom.y);
}

float choose_zoom(Decision& bot, const Plan& plan) {
    const ViewRules& view = bot.rules.view;
    BotMemory& memory = bot.memory;
    const float spare = bot.mana_share() - (1 - bot.style.zoom_budget);
    const bool siege = bot.content.level().mode == Mode::siege;
    memory.scouting =
        !siege && !bot.has_last_known() && bot.mana_share() > (memory.scouting ? 1 - bot.style.zoom_budget / 4 : 0.99F);
    if (memory.scouting) return (3 * view.zoom_min + view.free_zoom) / 4;
    if (spare <= 0 || memory.resting) return view.free_zoom;

    std::optional<Vec2> interest = plan.look_at;
    if (plan.target != nullptr)
        interest = plan.target->at;
    else if (bot.has_last_known() && !siege)
        interest = memory.last_known;
    // Minions come to it.
    if (!interest || (plan.target != nullptr && plan.target->id.kind == UnitKind::minion)) return view.free_zoom;
    const float zoom = zoom_to_see(bot, *interest) * (plan.target != nullptr || siege ? 1 : 0.75F);
    return zoom < view.zoom_min * 0.7F ? view.free_zoom : std::min(zoom, view.free_zoom);
}

bool wants_shield(const Decision& bot, const Plan& plan) {
    const ShieldRules& shield = bot.rules.shield;
    if (shield.health_rate == 0 || bot.self.mana < shield.mana_required) return false;
    const float cost = per_tick(shield.mana_rate) * think_interval;
    const float left =
        bot.rules.wizard.mana > 0 ? (static_cast<float>(bot.self.mana) - cost) / bot.rules.wizard.mana : 0;
    // Mana is no use to the dead.
    if (bot.health_share() < 0.15F && (plan.fleeing || !bot.dangers.empty())) return left > 0.1F;
    if (bot.memory.resting && bot.content.level().mode == Mode::siege) return left > 0.2F;
    if (bot.health_share() < 0.8F && plan.target == nullptr && !bot.has_last_known()) return left > 0.6F;
    return bot.mana_share() > 0.97F && plan.target != nullptr && left > 0.85F;
}

} // namespace

void spend_mana(Decision& bot, const Plan& plan, Input& input) {
    input.ask_zoom(choose_zoom(bot, plan));
    input.shield = wants_shield(bot, plan);
}

} // namespace wd
