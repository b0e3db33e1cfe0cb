#include "common/content/setup.hpp"

#include "common/content/paths.hpp"
#include "common/core/error.hpp"

namespace wd {
namespace {

void assign(Rules& rules, std::string_view path, std::string_view value) {
    const FieldRef field = find_field(rules, path);
    if (field.info->key == "id") fail("an id cannot be set, because other paths depend on it");
    field.assign(value);
}

void apply(Setup& setup, const Override& change, bool teams_pass) {
    const ScopedPath path(change.path);
    if ((path.team != Team::neutral) != teams_pass) return;
    if (teams_pass) {
        if (has_one_value_for_all(path.rest)) fail("this value is the same for both teams, so leave out the team");
        assign(setup.rules[path.team], path.rest, change.value);
    } else if (path.of_level) {
        if (same_word(path.rest, "rules")) fail("a path cannot choose the rule set");
        find_field(setup.level, path.rest).assign(change.value);
    } else {
        for (Rules& rules : setup.rules.values) assign(rules, path.rest, change.value);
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

bool has_one_value_for_all(std::string_view path) {
    const std::string_view block = path.substr(0, path.find('.'));
    return !same_word(path, "match.lives") &&
           (same_word(block, "tree") || same_word(block, "match") || same_word(block, "monsters"));
}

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

Rect bounds_of(const Tree& tree, const Setup& setup) {
    return Rect::around(position_of(tree), setup.shared().tree.half());
}

Rect bounds_of(const Turret& turret, const Setup& setup) {
    return Rect::around(position_of(turret), stats_of(turret, setup).value_or(TurretType{}).size / 2);
}

Rect bounds_of(const Core& core, const Setup& setup) {
    return Rect::around(position_of(core), setup.rules[core.team].siege.core_size / 2);
}

} // namespace wd
