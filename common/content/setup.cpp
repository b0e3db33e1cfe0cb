#include "common/content/setup.hpp"

#include "common/content/paths.hpp"
#include "common/core/error.hpp"

namespace wd {
namespace {

bool take_prefix(std::string_view& path, std::string_view prefix) {
    if (!same_word(path.substr(0, prefix.size()), prefix)) return false;
    path.remove_prefix(prefix.size());
    return true;
}

std::optional<Team> take_team(std::string_view& path) {
    if (take_prefix(path, "team1.")) return Team::one;
    if (take_prefix(path, "team2.")) return Team::two;
    return std::nullopt;
}

bool has_one_value_for_all(std::string_view path) {
    if (same_word(path, "match.lives")) return false;
    return take_prefix(path, "tree.") || take_prefix(path, "match.") || take_prefix(path, "monsters.");
}

void assign(Rules& rules, std::string_view path, std::string_view value) {
    const FieldRef field = find_field(rules, path);
    if (field.info->key == "id") fail("an id cannot be set, because other paths depend on it");
    field.assign(value);
}

void apply(Setup& setup, const Override& change, bool teams_pass) {
    std::string_view path = change.path;
    const std::optional<Team> team = take_team(path);
    if (team.has_value() != teams_pass) return;
    if (team) {
        if (has_one_value_for_all(path)) fail("this value is the same for both teams, so leave out the team");
        assign(setup.rules[*team], path, change.value);
    } else if (take_prefix(path, "level.")) {
        if (same_word(path, "rules")) fail("a path cannot choose the rule set");
        find_field(setup.level, path).assign(change.value);
    } else {
        for (Rules& rules : setup.rules.values) assign(rules, path, change.value);
    }
}

void apply_all(Setup& setup, std::span<const Override> changes) {
    for (const bool teams_pass : {false, true}) {
        for (const Override& change : changes) {
            try {
                apply(setup, change, teams_pass);
            } catch (const Error& error) {
                setup.refused.push_back({change.path, error.what()});
            }
        }
    }
}

} // namespace

Setup resolve(Pack pack, std::span<const Override> extra) {
    Setup setup{.level = std::move(pack.level), .rules = {{pack.rules, pack.rules, pack.rules}}};
    apply_all(setup, setup.level.set);
    apply_all(setup, extra);
    return setup;
}

std::optional<TurretType> stats_of(const Turret& turret, const Setup& setup) {
    const std::vector<TurretType>& types = setup.rules[turret.team].turrets;
    const auto index = find_row(types, turret.type);
    if (!index) return std::nullopt;
    TurretType stats = types[*index];
    stats.health = turret.health.value_or(stats.health);
    stats.range = turret.range.value_or(stats.range);
    stats.damage = turret.damage.value_or(stats.damage);
    stats.interval = turret.interval.value_or(stats.interval);
    return stats;
}

} // namespace wd
