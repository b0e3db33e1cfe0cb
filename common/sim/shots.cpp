#include "common/sim/sim.hpp"

namespace wd {

namespace {

/// Past the cap, this tick's shots draw lots for the room that is left.
void drop_excess(std::vector<Shot>& shots, Random& random) {
    const auto has_flown = [](const Shot& shot) { return shot.velocity != Vec2{}; };
    auto fresh = static_cast<int>(std::find_if(shots.rbegin(), shots.rend(), has_flown) - shots.rbegin());
    for (; shots.size() > max_shots && fresh > 0; shots.pop_back())
        shots.rbegin()[random.below(fresh--)] = shots.back();
}

} // namespace

void launch_shot(Sim sim, const Unit& source, const Unit& target, float speed, float damage) {
    const std::uint8_t creature = source.id.kind == UnitKind::minion ? sim.world.minions[source.id.index].type : 0;
    sim.world.shots.push_back({source.at, {}, per_tick(speed), damage, target.id, source.id, source.team, creature});
}

void fly_shots(Sim sim) {
    std::vector<Shot>& shots = sim.world.shots;
    if (shots.size() > max_shots) drop_excess(shots, sim.world.random);
    std::size_t kept = 0;
    for (Shot shot : shots) {
        Unit* const target = sim.living(shot.target);
        if (target == nullptr) continue;
        const Vec2 offset = target->at - shot.at;
        const float away = length(offset);
        if (away <= shot.step) {
            const DamageType damage_type =
                shot.source.kind == UnitKind::building ? DamageType::turret : DamageType::minion;
            deal_damage(sim, *target, {shot.damage, damage_type, shot.source, shot.team, no_spell, shot.creature});
        } else {
            shot.velocity = offset * (shot.step / away);
            shot.at += shot.velocity;
            shots[kept++] = shot;
        }
    }
    shots.resize(kept);
}

void cancel_shots_at(World& world, UnitId target) {
    std::erase_if(world.shots, [&](const Shot& shot) { return shot.target == target; });
}

} // namespace wd
