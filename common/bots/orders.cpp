#include "common/bots/orders.hpp"

namespace wd {

void Orders::move_to(Vec2 point) {
    stop();
    destination_ = point;
}

void Orders::attack(UnitId unit) {
    stop();
    target_ = unit;
}

/// Returns true while the target is in reach. Otherwise it leaves the target's place as the destination.
bool Orders::try_attack(Input& input, const View& view, const Wizard& self, SpellIndex index, const Ground& ground,
                        const Content& content, Tick now) {
    const Unit* const target = view.find(target_);
    if (target == nullptr || !target->alive) {
        // One who slipped out of sight is followed to where it was last seen.
        if (target != nullptr || target_.kind != UnitKind::wizard) destination_.reset();
        target_ = {};
        return false;
    }
    destination_ = target->at;
    const Rules& rules = content.rules(self.team);
    if (index >= rules.spells.size() || !content.spell_traits[self.team][index].is_offensive) return false;

    const Spell& spell = rules.spells[index];
    const Vec2 velocity = target_.kind == UnitKind::building ? Vec2{} : static_cast<const Mover*>(target)->velocity;
    const Vec2 aim = lead_target(spell, self.at, target->at, velocity);
    if (!can_land(spell, self, aim, ground, rules)) return false;
    input.set_aim(aim);
    if (can_cast(self, index, spell, now + 1)) input.cast = index;
    return true;
}

void Orders::steer(Input& input, const View& view, const Wizard& self, SpellIndex spell, const Ground& ground,
                   const Content& content, Tick now) {
    const Rules& rules = content.rules(self.team);
    input.set_move({});
    if (!self.alive || view.match.is_decided()) stop();
    if (target_ && try_attack(input, view, self, spell, ground, content, now)) return;
    if (!destination_) return;
    input.set_move(walk_toward(*destination_, route_, ground, self, rules, now, 1));
    if (!target_ && within(self.at, route_.end(), 0.5F)) stop();
}

} // namespace wd
