#include "common/bots/mind.hpp"

// The two standing uses of mana: a wide view, and the shield.
namespace wd {
namespace {

/// The closest zoom that shows a point with some room around it.
float zoom_to_see(const Mind& mind, Vec2 point) {
    const Vec2 offset = upper(point - mind.self.at, mind.self.at - point) + 0.4F * mind.rules.wizard.speed + 1.F;
    const Vec2 zoom = mind.rules.view.half_at(1) / offset;
    return std::min(zoom.x, zoom.y);
}

float choose_zoom(Mind& mind, const Plan& plan) {
    const ViewRules& view = mind.rules.view;
    Memory& memory = mind.memory;
    const float spare = mind.mana_share() - (1 - mind.style.curiosity);
    const bool siege = mind.content.level().mode == Mode::siege;
    memory.scouting =
        !siege && !mind.has_clue() && mind.mana_share() > (memory.scouting ? 1 - mind.style.curiosity / 4 : 0.99F);
    if (memory.scouting) return (3 * view.zoom_min + view.free_zoom) / 4;
    if (spare <= 0 || memory.resting) return view.free_zoom;

    std::optional<Vec2> interest = plan.look_at;
    if (plan.target != nullptr)
        interest = plan.target->at;
    else if (mind.has_clue() && !siege)
        interest = memory.clue;
    // Minions come to it.
    if (!interest || (plan.target != nullptr && plan.target->id.kind == UnitKind::minion)) return view.free_zoom;
    const float zoom = zoom_to_see(mind, *interest) * (plan.target != nullptr || siege ? 1 : 0.75F);
    return zoom < view.zoom_min * 0.7F ? view.free_zoom : std::min(zoom, view.free_zoom);
}

bool wants_shield(const Mind& mind, const Plan& plan) {
    const ShieldRules& shield = mind.rules.shield;
    if (shield.health_rate == 0 || mind.self.mana < shield.mana_required) return false;
    const float cost = per_tick(shield.mana_rate) * think_interval;
    const float left =
        mind.rules.wizard.mana > 0 ? (static_cast<float>(mind.self.mana) - cost) / mind.rules.wizard.mana : 0;
    // Mana is no use to the dead.
    if (mind.health_share() < 0.15F && (plan.fleeing || !mind.dangers.empty())) return left > 0.1F;
    if (mind.memory.resting && mind.content.level().mode == Mode::siege) return left > 0.2F;
    if (mind.health_share() < 0.8F && plan.target == nullptr && !mind.has_clue()) return left > 0.6F;
    return mind.mana_share() > 0.97F && plan.target != nullptr && left > 0.85F;
}

} // namespace

void spend_mana(Mind& mind, const Plan& plan, Input& input) {
    input.ask_zoom(choose_zoom(mind, plan));
    input.shield = wants_shield(mind, plan);
}

} // namespace wd
