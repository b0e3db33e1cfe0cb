#pragma once

#include "common/replay/chunks.hpp"
#include "common/wire/bit_archive.hpp"

// Version 1 of replays stored no keys, and some fields that records no longer have.
namespace wd {

/// The layout that every replay of version 1 has.
inline Schema version_1_schema() {
    const auto with = [](Names keys, const Names& more) {
        keys.insert(keys.end(), more.begin(), more.end());
        return keys;
    };
    const Names unit{"id", "team", "alive", "half", "health", "at"};
    const Names mover = with(unit, {"velocity", "facing", "strongest_slow"});
    const Names wizard_body = with(mover, {"died_at", "warded_until"});
    const Names spell{"at",    "radius", "direction",  "cast_at", "serial",
                      "owner", "team",   "rules_team", "spell",   "row_damage"};
    return {{"WizardBody", wizard_body},
            {"Wizard", with(wizard_body, {"mana", "zoom", "respawn_at"})},
            {"MinionBody", with(mover, {"max_health", "kind", "activity", "type"})},
            {"Building", with(unit, {"target", "aggro"})},
            {"Ball", with(spell, {"travel_left", "stop"})},
            {"Area", with(spell, {"strikes_at", "ends_at"})},
            {"Shot", {"at", "velocity", "source", "team"}},
            {"GrownTree", {"box", "grew_at", "withers_at", "team"}},
            {"Event", {"kind", "at", "unit", "source", "team", "spell", "damage_type", "amount"}},
            {"Match", {"phase", "winner", "round", "started_at", "ended_at", "wins"}},
            {"View",
             {"team", "tick", "match", "allies", "enemies", "minions", "buildings", "balls", "areas", "shots", "grown",
              "fallen", "events"}}};
}

/// Calls `visit(key, migrate)` for each key that a record once stored. `migrate(archive, record)` reads its value.
template <class T, class Visit> void each_retired_field(const Visit& visit) {
    if constexpr (std::is_base_of_v<Mover, T>) {
        visit("strongest_slow", [](WireInput& archive, Mover& mover) {
            Status slow{.kind = StatusKind::slow};
            archive(slow.strength, slow.until);
            if (slow.strength != 0) mover.statuses.add(slow, 0);
        });
        visit("warded_until", [](WireInput& archive, Mover& mover) {
            Status ward{.kind = StatusKind::ward};
            archive(ward.until);
            if (ward.until >= 0) mover.statuses.add(ward, 0);
        });
    }
    // It follows from the spell's row.
    if constexpr (std::is_base_of_v<SpellInstance, T>)
        visit("row_damage", [](WireInput& archive, SpellInstance& /*instance*/) { archive.take_bits(32); });
}

} // namespace wd
