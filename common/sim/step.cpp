#include "common/sim/arena.hpp"

namespace wd {

void step(World& world, const Content& content, std::span<const Input> inputs) {
    const Arena arena{world, content};
    ++world.tick;
    world.events.clear();
    if (world.match.phase != Phase::countdown) {
        control_wizards(arena, inputs);

        if (content.level().mode == Mode::siege) send_waves(arena);
        if (!world.minions.empty()) run_minions(arena);

        run_turrets(arena);

        if (!world.balls.empty()) fly_balls(arena);
        if (!world.areas.empty()) run_areas(arena);
        if (!world.shots.empty()) fly_shots(arena);

        blow_storm(arena);
        keep_wizards(arena);
        if (world.casualties) bury_casualties(arena);
        if (!world.grown.empty() || !world.falling.empty()) clear_trees(arena);
    }
    judge_match(arena);
}

} // namespace wd
