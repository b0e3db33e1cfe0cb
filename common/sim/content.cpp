#include "common/sim/content.hpp"

#include "common/checks/problem.hpp"
#include "common/sim/world.hpp"

namespace wd {

Content::Content(Setup from) : setup(std::move(from)), terrain(setup), minion_reach(dummy_size / 2) {
    for (const Turret& turret : level().turrets)
        buildings.push_back({position_of(turret), turret.team, false, stats_of(turret, setup).value_or(TurretType{})});
    for (const Core& core : level().cores) {
        const SiegeRules& siege = rules(core.team).siege;
        buildings.push_back({position_of(core),
                             core.team,
                             true,
                             {.health = siege.core_health, .size = siege.core_size, .range = 0, .damage = 0}});
    }
    for (const Team team : all_teams) {
        loadout[team] = loadout_of(rules(team));
        // A spell's index means the same row to every team.
        WD_ASSERT(rules(team).spells.size() == shared().spells.size());
        for (const Spell& spell : rules(team).spells) spell_traits[team].push_back(traits_of(spell));
        for (const Creature& creature : team == Team::neutral ? rules(team).monsters : rules(team).minions) {
            minion_reach = std::max(minion_reach, creature.size / 2);
            minion_step = std::max(minion_step, per_tick(creature.speed));
        }
    }
}

SharedContent make_content(Setup setup) { return std::make_shared<const Content>(std::move(setup)); }

SharedContent playable_content(Pack pack, const std::string& source_name, std::span<const Override> extra) {
    SharedContent content = make_content(resolve(std::move(pack), extra));
    require_playable(find_problems(content->setup, content->terrain), source_name);
    return content;
}

} // namespace wd
