#include "common/sim/sim.hpp"

namespace wd {

void step(World& world, const Content& content, std::span<const Input> inputs) {
    const Sim sim{world, content};
    WD_ASSERT(world.routes.size() == world.minions.size());
    WD_ASSERT(world.buildings.size() == content.buildings.size());
    WD_ASSERT(world.falling.empty());
    ++world.tick;
    world.events.clear();
    if (world.match.phase != Phase::countdown) {
        control_wizards(sim, inputs);

        if (content.level().mode == Mode::siege) send_waves(sim);
        if (!world.minions.empty()) run_minions(sim);

        run_turrets(sim);

        if (!world.balls.empty()) fly_balls(sim);
        if (!world.areas.empty()) run_areas(sim);
        if (!world.shots.empty()) fly_shots(sim);

        apply_storm(sim);
        update_wizards(sim);
        if (world.casualties) process_deaths(sim);
        if (!world.grown.empty() || !world.falling.empty()) clear_trees(sim);
    }
    update_match(sim);
}

} // namespace wd
