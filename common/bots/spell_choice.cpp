#include "common/bots/decision.hpp"

// A spell is judged by its columns and never by its name, so a designer's new spell is used like any other. Every worth
// is in points of health.
namespace wd {
namespace {

struct Option {
    float worth = 0;
    Vec2 aim{};
    bool is_aimed = false; ///< At an enemy, so the line must be clear and the hand may slip.
};

/// What a point of mana is worth. It is next to nothing when the pool is about to overflow.
float mana_price(const Decision& bot) {
    return bot.style.mana_price * (bot.memory.resting ? 1.F : 0.1F + 0.7F * square(1 - bot.mana_share()));
}

float hit_chance(const Decision& bot, const Spell& spell, const Unit& target, float away) {
    if (target.id.kind != UnitKind::wizard) return 0.9F;
    const auto& wizard = static_cast<const WizardBody&>(target);
    if (spell.kind == Delivery::ball && wizard.statuses.has(StatusKind::ward, bot.now() + 7)) return 0;
    constexpr float usual_reaction = 12;
    const float time = flight_ticks(spell, away);
    const float step = per_tick(bot.content.rules(target.team).wizard.speed) * wizard.pace(bot.now());
    // One who stands still may not dodge at all.
    const float restless = wizard.velocity == Vec2{} ? 0.3F : 1;
    const float escape = step * restless * std::max(0.F, time - usual_reaction) / square(1 + spell.seek / 70);
    const float width = spell.radius + target.half.x;
    return square(width) / (square(width) + square(escape) + square(away * bot.skill.aim_error));
}

float worth_of_hit(const Decision& bot, const Spell& spell, const SpellTraits& traits, const Unit& target,
                   const Plan& plan) {
    float worth = spell.damage() * (spell.damage() >= target.health ? 1.3F : 1);
    if (target.id.kind != UnitKind::wizard) return worth * 0.6F;
    const bool slowed = static_cast<const Mover&>(target).pace(bot.now()) < 1;
    const float hindrance = (slowed ? 0 : traits.lingering_worth) + traits.landing_worth;
    return worth + traits.hit_worth + hindrance * (plan.fleeing ? 1.5F : 1);
}

/// Other enemies that an area would catch.
float splash(const Decision& bot, const Spell& spell, const Unit& target) {
    float caught = 0;
    for (const MinionBody& minion : bot.view.minions)
        if (minion.team != bot.self.team && &minion != &target && within(minion.at, target.at, spell.radius))
            caught += 0.5F;
    for (const WizardBody& enemy : bot.view.enemies)
        if (enemy.alive && &enemy != &target && within(enemy.at, target.at, spell.radius)) caught += 0.4F;
    return caught * spell.damage();
}

Option as_attack(const Decision& bot, const Spell& spell, const SpellTraits& traits, const Plan& plan, float away) {
    if (plan.target == nullptr || !traits.is_offensive || away > reach_of(spell) + plan.target->half.x) return {};
    const Unit& target = *plan.target;
    float worth = hit_chance(bot, spell, target, away) * worth_of_hit(bot, spell, traits, target, plan);
    if (spell.kind != Delivery::ball && spell.damage() > 0) worth += splash(bot, spell, target);
    return {worth, target.at, true};
}

/// Nobody weighs spells exactly, and the less skilled the less so. It also keeps a bot from being predictable.
Option with_noise(Decision& bot, Option option) {
    option.worth *= 1 + bot.random.between(-3, 3) * bot.skill.aim_error;
    return option;
}

Option as_reflect(const Spell& spell, const Step& step) {
    if (step.ball_due > std::min(spell.reflect * ticks_per_second, 20.F)) return {};
    return {1.4F * step.ball_harm};
}

/// It jumps a wall only to where its goal is in plain reach, since the far side may be a long way round.
Vec2 landing_for(const Decision& bot, const Plan& plan, Vec2 jump) {
    const Vec2 beyond = bot.ground.settle(make_safe(bot, bot.self.at + jump), bot.self.half, bot.self.at);
    const auto is_walk = [&](Vec2 from, Vec2 to) { return !bot.ground.obstacle_between(from, to, bot.self.half); };
    if (is_walk(bot.self.at, beyond) || is_walk(beyond, plan.goal)) return beyond;
    return bot.ground.slide(bot.self.at, bot.self.half, beyond - bot.self.at);
}

Option as_blink(const Decision& bot, const Spell& spell, const Plan& plan, const Step& step) {
    float incoming = step.harm;
    for (const Shot& shot : bot.view.shots) incoming += shot.target == bot.self.id ? shot.damage : 0;
    const Vec2 onward = unit(step.move != Vec2{} ? step.move : bot.self.facing);
    const bool in_storm = bot.storm && !within(bot.self.at, bot.centre(), *bot.storm + spell.blink);
    const bool pressed = plan.fleeing && bot.enemy != nullptr && within(bot.self.at, bot.enemy->at, spell.blink);
    const bool finishing = plan.target != nullptr && plan.target == bot.enemy && !plan.fleeing &&
                           bot.enemy->health < 0.25F * bot.self.health &&
                           !within(bot.self.at, bot.enemy->at, spell.blink + 60);

    // A short hop along a dodge is enough, and keeps the enemy in sight.
    Option option{incoming * (incoming >= bot.self.health ? 3 : 0.7F), onward * std::min(spell.blink, 160.F)};
    if (finishing) option = {20, limited(bot.enemy->at - bot.self.at, spell.blink)};
    if (in_storm || pressed) option = {30 + incoming, onward * spell.blink};
    if (option.worth <= mana_price(bot) * spell.mana_cost) return {};
    option.aim = landing_for(bot, plan, option.aim);
    return within(bot.self.at, option.aim, spell.blink / 5) ? Option{} : option;
}

/// Shut in by trees, it burns its way out.
Option as_tree_cutter(const Decision& bot, const Spell& spell, const Plan& plan) {
    if (spell.kind != Delivery::ball || spell.radius < bot.rules.tree.fell_radius || !plan.travelling ||
        !bot.memory.route.is_cut_off())
        return {};
    const Vec2 ahead = bot.self.at + limited(plan.goal - bot.self.at, std::min(reach_of(spell), 300.F));
    const auto obstacle = bot.ground.obstacle_between(bot.self.at, ahead, bot.self.half);
    if (!obstacle || !bot.content.terrain.is_tree(obstacle->id)) return {};
    return {spell.radius / 2, obstacle->box.centre()};
}

Vec2 take_aim(Decision& bot, const Spell& spell, const Unit& target) {
    Vec2 velocity{};
    if (target.id.kind == UnitKind::minion) velocity = static_cast<const Mover&>(target).velocity;
    if (target.id.kind == UnitKind::wizard)
        velocity = bot.memory.tracks[target.id.index].velocity * (bot.skill.lead * bot.random.between(0.4F, 1.4F));
    const Vec2 offset = lead_target(spell, bot.self.at, target.at, spell.seek > 0 ? Vec2{} : velocity) - bot.self.at;
    const Vec2 aim = offset + perpendicular(offset) * (bot.skill.aim_error * bot.random.bell());
    return bot.self.at + limited(aim, 0.999F * reach_of(spell));
}

} // namespace

void choose_cast(Decision& bot, const Plan& plan, const Step& step, Input& input) {
    const bool threatened = step.harm > 0 || !bot.view.shots.empty() || bot.storm.has_value();
    const bool may_attack = bot.now() >= bot.memory.next_cast_at;
    if (!threatened && !(may_attack && (plan.target != nullptr || bot.memory.route.is_cut_off()))) return;

    const float price = mana_price(bot);
    const float away = plan.target != nullptr ? distance(bot.self.at, plan.target->at) : 0;
    Option best;
    SpellIndex chosen = no_spell;
    for (const SpellIndex index : bot.content.loadout[bot.self.team]) {
        const Spell& spell = bot.rules.spells[index];
        if (!can_cast(bot.self, index, spell, bot.now() + 1)) continue;
        const auto weigh = [&](Option option) {
            option.worth -= price * spell.mana_cost;
            if (option.worth <= best.worth) return;
            best = option;
            chosen = index;
        };
        if (spell.reflect > 0) weigh({as_reflect(spell, step).worth, input.aim()});
        if (spell.blink > 0) weigh(as_blink(bot, spell, plan, step));
        if (may_attack)
            weigh(with_noise(bot, as_attack(bot, spell, bot.content.spell_traits[bot.self.team][index], plan, away)));
        if (may_attack) weigh(as_tree_cutter(bot, spell, plan));
    }
    if (chosen == no_spell) return;

    const Spell& spell = bot.rules.spells[chosen];
    if (best.is_aimed) {
        best.aim = take_aim(bot, spell, *plan.target);
        if (!can_land(spell, bot.self, best.aim, bot.ground, bot.rules)) {
            bot.memory.next_cast_at = bot.now() + 2 * think_interval;
            return;
        }
    }
    // Its step was chosen for where it stood, and from where it lands may lead over the edge.
    if (spell.blink > 0 && bot.content.level().edge == Edge::lethal) input.set_move({});
    input.cast = chosen;
    input.set_aim(best.aim);
    bot.memory.next_cast_at = bot.now() + bot.skill.cast_gap + bot.random.below(2 * think_interval);
}

} // namespace wd
