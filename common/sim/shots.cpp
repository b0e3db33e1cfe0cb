#include "common/sim/arena.hpp"

namespace wd {

void launch_shot(Arena arena, const Unit& source, const Unit& target, float speed, float damage) {
    if (arena.world.shots.size() < max_shots)
        arena.world.shots.push_back({source.at, {}, per_tick(speed), damage, target.id, source.id, source.team});
}

void fly_shots(Arena arena) {
    std::vector<Shot>& shots = arena.world.shots;
    std::size_t kept = 0;
    for (Shot shot : shots) {
        Unit* const target = arena.living(shot.target);
        if (target == nullptr) continue;
        const Vec2 offset = target->at - shot.at;
        const float away = length(offset);
        if (away <= shot.step) {
            const Harm harm = shot.source.kind == UnitKind::building ? Harm::turret : Harm::minion;
            hurt(arena, *target, {shot.damage, harm, shot.source, shot.team});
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
