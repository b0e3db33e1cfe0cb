#include "common/sim/sim.hpp"

#include <functional>

// All that a spell can do. A new effect is a column of `Spell` and an entry of `effect_table`.
namespace wd {

namespace {

constexpr Tick knockback_ticks = 12;

Wizard* as_wizard(Sim sim, const Unit& unit) {
    return unit.id.kind == UnitKind::wizard ? &sim.world.wizards[unit.id.index] : nullptr;
}

/// Null for a dummy, which nothing moves.
Minion* as_walking_minion(Sim sim, const Unit& unit) {
    Minion* const minion = unit.id.kind == UnitKind::minion ? &sim.world.minions[unit.id.index] : nullptr;
    return minion != nullptr && minion->kind != MinionKind::dummy ? minion : nullptr;
}

void add_status(Sim sim, Unit& unit, const Status& status) {
    if (unit.id.kind == UnitKind::building) return;
    static_cast<Mover&>(unit).statuses.add(status, sim.now());
    // A minion keeps its stride until it next decides. One that is thrown is not walking.
    Minion* const minion = as_walking_minion(sim, unit);
    if (minion != nullptr && rules_of(status.kind).slows && !minion->statuses.has(StatusKind::knockback, sim.now() + 1))
        minion->velocity =
            limited(minion->velocity, per_tick(creature_of(*minion, sim.content).speed) * minion->pace(sim.now()));
}

void blink(Sim sim, const SpellContact& contact, float range) {
    Wizard& wizard = sim.world.wizards[contact.source.owner];
    sim.emit({.kind = EventKind::blink,
              .at = wizard.at,
              .unit = wizard.id,
              .team = wizard.team,
              .spell = contact.source.spell});
    cancel_shots_at(sim.world, wizard.id);
    wizard.statuses.remove(StatusKind::knockback);
    // The nearest free ground may lie beyond the range, so fall short by steps until it does not.
    constexpr int steps = 8;
    for (int step = steps; step > 0; --step) {
        const Vec2 wanted = wizard.at + limited(contact.toward, range) * (static_cast<float>(step) / steps);
        const auto landing =
            sim.ground().nearest_free(wanted, wizard.half, sim.content.terrain.room_for(wizard.half), wizard.at);
        if (landing && within(wizard.at, *landing, range + 0.01F)) {
            wizard.at = *landing;
            return;
        }
    }
}

void raise_ward(Sim sim, const SpellContact& contact, float seconds) {
    add_status(sim, *contact.target, {.kind = StatusKind::ward, .until = sim.now() + to_ticks(seconds) - 1});
}

void plant_trees(Sim sim, const SpellContact& contact, float /*count*/) { grow_trees(sim, contact.source); }

void damage_target(Sim sim, const SpellContact& contact, float damage) {
    const SpellInstance& source = contact.source;
    deal_damage(sim, *contact.target,
                {damage, DamageType::spell, sim.world.wizards[source.owner].id, source.team, source.spell});
}

void burn_mana(Sim sim, const SpellContact& contact, float mana) {
    if (Wizard* const wizard = as_wizard(sim, *contact.target)) wizard->mana = std::max(0., wizard->mana - mana);
}

void knock_back(Sim sim, const SpellContact& contact, float distance) {
    const Vec2 push = contact.toward * distance / static_cast<float>(knockback_ticks);
    const Status flight{.kind = StatusKind::knockback, .until = sim.now() + knockback_ticks};
    if (Wizard* const wizard = as_wizard(sim, *contact.target)) {
        add_status(sim, *wizard, flight);
        wizard->push = push;
    } else if (Minion* const minion = as_walking_minion(sim, *contact.target)) {
        add_status(sim, *minion, flight);
        minion->velocity = push;
        minion->near_obstacle = true;
        minion->decides_at = sim.world.crowd_unsettled_until = flight.until;
    }
}

void slow_target(Sim sim, const SpellContact& contact, float share) {
    add_status(sim, *contact.target, {StatusKind::slow, share, contact.until});
}

template <auto member> float column(const Spell& spell) { return static_cast<float>(std::invoke(member, spell)); }

struct SpellEffect {
    float (*amount)(const Spell&); ///< 0 for a spell that lacks the effect.
    Trigger trigger;
    void (*apply)(Sim, const SpellContact&, float amount);
    std::optional<SpellFamily> family; ///< How a spell looks and sounds if this is its first effect that has one.
    bool yields_to_damage = false;     ///< It gives that look only if its amount is more than the damage.
    // Points of health for each unit of the amount, and for a lingering worth for each second too.
    float threat = 0; ///< To a bot that would suffer it.
    float worth = 0;  ///< To a bot that would cast it at a wizard. The damage it weighs against the target's health.
};

/// Effects with the same trigger apply in this order.
constexpr auto effect_table = std::to_array<SpellEffect>({
    {column<&Spell::blink>, Trigger::cast, blink, SpellFamily::blink},
    {column<&Spell::reflect>, Trigger::cast, raise_ward, SpellFamily::ward},
    {column<&Spell::grow_trees>, Trigger::land, plant_trees, SpellFamily::growth, false, 0, 1},
    {column<&Spell::damage>, Trigger::hit, damage_target, std::nullopt, false, 1, 0},
    {column<&Spell::mana_burn>, Trigger::hit, burn_mana, SpellFamily::drain, true, 0.4F, 0.75F},
    {column<&Spell::knockback>, Trigger::hit, knock_back, std::nullopt, false, 0.05F, 0.05F},
    {column<&Spell::slow>, Trigger::linger, slow_target, SpellFamily::frost, false, 20, 16},
});

/// A bot counts on no more of a lingering effect than this.
constexpr float seconds_worth_having = 4;

} // namespace

void apply_effects(Sim sim, Trigger trigger, const SpellContact& contact) {
    WD_ASSERT((contact.target == nullptr) == (trigger == Trigger::land));
    const Spell& spell = spell_of(contact.source, sim.content);
    // A hit is seen and heard even if it takes no health.
    if (trigger == Trigger::hit && spell.damage() == 0) damage_target(sim, contact, 0);
    if (!traits_of(contact.source, sim.content).has(trigger)) return;
    for (const SpellEffect& effect : effect_table)
        if (effect.trigger == trigger)
            if (const float amount = effect.amount(spell); amount != 0) effect.apply(sim, contact, amount);
}

SpellTraits traits_of(const Spell& spell) {
    SpellTraits traits;
    for (const SpellEffect& effect : effect_table) {
        const float amount = effect.amount(spell);
        if (amount == 0) continue;
        traits.triggers |= 1U << static_cast<unsigned>(effect.trigger);
        traits.is_offensive |= spell.radius > 0 && effect.trigger != Trigger::cast;
        traits.threat += effect.threat * amount;
        const float worth = effect.worth * amount;
        if (effect.trigger == Trigger::hit) traits.hit_worth += worth;
        if (effect.trigger == Trigger::land) traits.landing_worth += worth;
        if (effect.trigger != Trigger::linger) continue;
        traits.lingering_threat += effect.threat * amount;
        traits.lingering_worth += worth * std::min(spell.duration, seconds_worth_having);
    }
    return traits;
}

SpellFamily family_of(const Spell& spell) {
    for (const SpellEffect& effect : effect_table)
        if (effect.family && std::abs(effect.amount(spell)) > (effect.yields_to_damage ? spell.damage() : 0))
            return *effect.family;
    if (spell.kind != Delivery::ball) return SpellFamily::meteor;
    if (spell.stops_at_aim) return SpellFamily::mine;
    if (spell.seek > 0) return SpellFamily::seeker;
    return spell.color.blue > spell.color.red ? SpellFamily::frost : SpellFamily::flame;
}

} // namespace wd
