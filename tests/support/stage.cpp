#include "tests/support/stage.hpp"

#include "common/content/paths.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"

namespace wd {

Pack shipped(const std::string& level) {
    return load_pack(shipped_levels_folder() / (level + std::string(level_ending)));
}

Pack open_field(const std::string& rules) {
    return {{.rules = rules, .spawn_zones = {{Team::one, 300, 1000, 200, 200}, {Team::two, 1700, 1000, 200, 200}}},
            load_rules(find_rules(rules, {}))};
}

SharedContent content_of(Pack pack, const Names& changes) {
    Overrides overrides;
    for (const std::string& change : changes) overrides.push_back(parse_override(change));
    Setup setup = resolve(std::move(pack), overrides);
    if (!setup.refused.empty()) fail("{}: {}", setup.refused[0].path, setup.refused[0].reason);
    return make_content(std::move(setup));
}

Stage::Stage(Pack pack, const Names& changes)
    : content(content_of(std::move(pack), changes)), world(empty_world(*content)) {}

Stage Stage::match(Pack pack, const Names& changes, std::uint64_t seed) {
    Stage stage(std::move(pack), changes);
    stage.world = start_match(*stage.content, seed, Opening::at_once);
    return stage;
}

std::size_t Stage::add_wizard(Team team, Vec2 at) { return wd::add_wizard(world, *content, team, at).id.index; }
std::size_t Stage::add_dummy(Team team, Vec2 at, float health) {
    return wd::add_dummy(world, *content, team, at, health).id.index;
}

void Stage::cast(std::size_t wizard, std::string_view spell, Vec2 aim) {
    inputs[wizard].cast = static_cast<SpellIndex>(find_row(content->shared().spells, spell).value());
    inputs[wizard].set_aim(aim);
}

void Stage::run(Tick ticks) {
    for (; ticks > 0; --ticks) {
        step(world, *content, inputs);
        events.insert(events.end(), world.events.begin(), world.events.end());
        for (Input& input : inputs) input = input.held();
    }
}

int Stage::count(EventKind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }

} // namespace wd
