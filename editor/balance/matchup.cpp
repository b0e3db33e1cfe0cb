#include "editor/balance/matchup.hpp"

#include "common/content/paths.hpp"

#include <fmt/core.h>

namespace wd {

Overrides Matchup::overrides(const Content& content) const {
    Overrides changes;
    if (team_size > 0 && team_size != content.level().team_size)
        changes.push_back({"level.team_size", std::to_string(team_size)});
    for (const Team team : playing_teams) {
        Names allowed;
        for (const std::size_t index : content.loadout[team])
            if (const std::string& id = content.rules(team).spells[index].id; std::ranges::count(barred[team], id) == 0)
                allowed.push_back(id);
        // An empty loadout would mean the first nine.
        if (!allowed.empty() && allowed.size() < content.loadout[team].size())
            changes.push_back({path_for(team, "wizard.loadout"), joined(allowed, ",")});
    }
    return changes;
}

} // namespace wd
