#include "common/sim/arena.hpp"

namespace wd {

namespace {

/// Past the cap, this tick's shots draw lots for the room that is left.
void thin_out(std::vector<Shot>& shots, Random& lots) {
    const auto has_flown = [](const Shot& shot) { return shot.velocity != Vec2{}; };
    auto fresh = static_cast<int>(std::find_if(shots.rbegin(), shots.rend(), has_flown) - shots.rbegin());
    for (; shots.size() > max_shots && fresh > 0; shots.pop_back()) shots.rbegin()[lots.below(fresh--)] = shots.back();
}

} // namespace

void launch_shot(Arena arena, const Unit& source, const Unit& target, float speed, float damage) {
    const std::uint8_t creature = source.id.kind == UnitKind::minion ? arena.world.minions[source.id.index].type : 0;
    arena.world.shots.push_back({source.at, {}, per_tick(speed), damage, target.id, source.id, source.team, creature});
}

void fly_shots(Arena arena) {
    std::vector<Shot>& shots = arena.world.shots;
    if (shots.size() > max_shots) thin_out(shots, arena.world.random);
    std::size_t kept = 0;
    for (Shot shot : shots) {
        Unit* const target = arena.living(shot.target);
        if (target == nullptr) continue;
        const Vec2 offset = target->at - shot.at;
        const float away = length(offset);
        if (away <= shot.step) {
            const Harm harm = shot.source.kind == UnitKind::building ? Harm::turret : Harm::minion;
            hurt(arena, *target, {shot.damage, harm, shot.source, shot.team, no_spell, shot.creature});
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
