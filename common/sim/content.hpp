#pragma once

#include "common/sim/spell_traits.hpp"
#include "common/space/terrain.hpp"

#include <memory>

namespace wd {

/// A turret or a core as the level and the rules make it.
struct BuildingSpec {
    Vec2 at{};
    Team team = Team::neutral;
    bool is_core = false;
    TurretType stats;
};

/// All that a fight reads and never changes. Any number of worlds and threads share one.
struct Content : std::enable_shared_from_this<Content> {
    explicit Content(Setup from);

    Setup setup;
    Terrain terrain;
    std::vector<BuildingSpec> buildings;            ///< Turrets, then cores; a building's index is also its ObstacleId.
    PerTeam<std::vector<std::uint8_t>> loadout;     ///< The spells on the keys 1 to 9.
    PerTeam<std::vector<SpellTraits>> spell_traits; ///< By row.
    float minion_reach = 0;                         ///< The most that any minion's box extends from its centre.
    float minion_step = 0;                          ///< The farthest that any minion walks in a tick.

    const Level& level() const { return setup.level; }
    const Rules& rules(Team team) const { return setup.rules[team]; }
    const Rules& shared() const { return setup.shared(); }
};

using SharedContent = std::shared_ptr<const Content>;

SharedContent make_content(Setup setup);

/// Resolves the overrides, and throws an Error after `source_name` if the level cannot be played.
SharedContent playable_content(Pack pack, const std::string& source_name, std::span<const Override> extra = {});

} // namespace wd
