#include "common/wire/view_order.hpp"

namespace wd {

void expire(Mover& mover, Tick now) {
    mover.last_damage = DamageType::none;
    mover.slows.expire(now);
}

void expire(WizardBody& body, Tick now) {
    expire(static_cast<Mover&>(body), now);
    if (body.warded_until < now) body.warded_until = -1;
}

void expire(Wizard& wizard, Tick now) {
    expire(static_cast<WizardBody&>(wizard), now);
    for (Tick& ready_at : wizard.ready_at) ready_at = ready_at > now ? ready_at : 0;
    if (wizard.pushed_until > now) return;
    wizard.pushed_until = -1;
    wizard.push = {};
}

void expire(Building& building, Tick now) {
    building.last_damage = DamageType::none;
    if (building.ready_at <= now) building.ready_at = 0;
}

void normalise(View& view) {
    const auto expire_all = [&](auto& units) {
        for (auto& unit : units) expire(unit, view.tick);
    };
    expire_all(view.allies);
    expire_all(view.enemies);
    expire_all(view.minions);
    expire_all(view.buildings);
    // The units are in order already.
    std::ranges::sort(view.balls, {}, by_key);
    std::ranges::sort(view.areas, {}, by_key);
    std::ranges::sort(view.grown, {}, by_key);
}

} // namespace wd
