#include "common/checks/problem_list.hpp"

namespace wd {
namespace {

void check_spell(const Spell& spell, const Rules& rules, ProblemList& found) {
    const auto warn = [&](std::string_view key, std::string message) {
        found.about(Severity::warning, fmt::format("spells.{}.{}", printable(spell.id), key), std::move(message));
    };
    if (spell.mana_required > rules.wizard.mana)
        warn("mana_required", fmt::format("nobody can afford it: it needs {} mana, and a wizard has at most {}",
                                          spell.mana_required, rules.wizard.mana));
    if (spell.mana_cost > spell.mana_required)
        warn("mana_cost", "it is more than mana_required, so a wizard who is short of mana casts it at a discount");
    if (spell.kind == Delivery::ball && spell.radius == 0) warn("radius", "a ball with no radius is gone at once");
    if ((spell.slow > 0 || spell.grow_trees > 0) && spell.duration == 0)
        warn("duration", "its slowing and its trees last no time");
}

} // namespace

void check_rules(const Rules& rules, ProblemList& found) {
    if (rules.view.zoom_min > rules.view.zoom_max)
        found.about(Severity::error, "view.zoom_min", "it is above zoom_max");
    for (const std::string& id : rules.wizard.loadout)
        if (!find_row(rules.spells, id))
            found.about(Severity::error, "wizard.loadout",
                        fmt::format("unknown spell {}; {}", quote(id), suggestion(id, ids_of(rules.spells))));
    for (const Spell& spell : rules.spells) check_spell(spell, rules, found);
    for (const Creature& minion : rules.minions)
        if (minion.respawn_delay != Creature{}.respawn_delay)
            found.about(Severity::warning, fmt::format("minions.{}.respawn_delay", printable(minion.id)),
                        "it has no effect, since only monsters return; minions come in waves");
}

void check_keys(const Rules& rules, ProblemList& found) {
    if (!rules.wizard.loadout.empty()) return;
    for (std::size_t index = max_loadout; index < rules.spells.size(); ++index)
        found.about(Severity::warning, fmt::format("spells.{}.id", printable(rules.spells[index].id)),
                    "it has no key, so nobody can cast it; wizard.loadout chooses the nine spells that have one");
}

} // namespace wd
