#pragma once

#include "common/content/field.hpp"
#include "common/core/enum.hpp"
#include "common/core/geometry.hpp"
#include "common/core/text.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace wd {

using Names = std::vector<std::string>;

inline constexpr int max_loadout = 9;

#define WD_WIZARD_FIELDS(FIELD) \
    FIELD(float, health, 300, range::health, always, "Health at the start of a life. Any more is shield.") \
    FIELD(float, mana, 300, range::mana, always, "The most mana, and the mana at the start of a life.") \
    FIELD(float, width, 20, range::extent, always, "Width of the box that collides and takes hits.") \
    FIELD(float, height, 40, range::extent, always, "Height of the box that collides and takes hits.") \
    FIELD(float, speed, 30, range::speed, always, "Walking speed, in any direction.") \
    FIELD(float, mana_regen, 0.6F, range::mana_rate, always, "Mana regained at the free zoom and closer.") \
    FIELD(float, fade_time, 2, range::seconds, always, "How long a dead wizard takes to fade.") \
    FIELD(float, respawn_delay, 2, range::seconds, always, "From a death to the next life.") \
    FIELD(Names, loadout, {}, (Range{"spells", 0, max_loadout}), sparse, "Spells on keys 1 to 9; else the first nine.")

struct WizardRules {
    WD_RECORD(WizardRules, WD_WIZARD_FIELDS)
    Vec2 half() const { return {width / 2, height / 2}; }
};

#define WD_VIEW_FIELDS(FIELD) \
    FIELD(float, width, 1280, (Range{"units", 1, 200'000}), always, "Width of what a player sees at zoom 1.") \
    FIELD(float, height, 720, (Range{"units", 1, 200'000}), always, "Height of what a player sees at zoom 1.") \
    FIELD(float, zoom_min, 1.5F, range::zoom, always, "The widest view that a player may ask for.") \
    FIELD(float, zoom_max, 10, range::zoom, always, "The closest view that a player may ask for.") \
    FIELD(float, zoom_start, 7, range::zoom, always, "Zoom at the start of a life.") \
    FIELD(float, zoom_reset, 9.9F, range::zoom, always, "What the reset key asks for.") \
    FIELD(float, zoom_speed, 1.2F, (Range{"x/s", 0, 1000}), always, "How fast zoom moves to what was asked for.") \
    FIELD(float, free_zoom, 5, range::zoom, always, "Any wider view stops mana returning, and drains it.") \
    FIELD(float, drain_at_free, 9, range::mana_rate, always, "The drain just wider than the free zoom.") \
    FIELD(float, drain_at_min, 2.7F, range::mana_rate, always, "The drain at the widest view.")

struct ViewRules {
    WD_RECORD(ViewRules, WD_VIEW_FIELDS)
    Vec2 half_at(float zoom) const { return Vec2{width, height} * (0.5F / zoom); }
};

#define WD_SHIELD_FIELDS(FIELD) \
    FIELD(float, mana_required, 12, range::mana, always, "The shield key does nothing with less mana.") \
    FIELD(float, mana_rate, 600, range::mana_rate, always, "Mana spent while the key is held.") \
    FIELD(float, health_rate, 120, (Range{"health/s", 0, 1e6}), always, "Health gained while the key is held.") \
    FIELD(float, decay, 3, range::damage, always, "Shield lost at each interval.") \
    FIELD(float, decay_interval, 2, range::seconds, always, "Time between losses of shield.")

struct ShieldRules {
    WD_RECORD(ShieldRules, WD_SHIELD_FIELDS)
};

#define WD_TREE_RULES_FIELDS(FIELD) \
    FIELD(float, width, 20, range::extent, always, "Width of every tree.") \
    FIELD(float, height, 60, range::extent, always, "Height of every tree.") \
    FIELD(float, fell_radius, 4, range::distance, always, "A ball of at least this radius fells a tree.")

struct TreeRules {
    WD_RECORD(TreeRules, WD_TREE_RULES_FIELDS)
    Vec2 half() const { return {width / 2, height / 2}; }
};

#define WD_MATCH_FIELDS(FIELD) \
    FIELD(float, countdown, 3, range::seconds, always, "The wait before each round.") \
    FIELD(int, lives, 1, (Range{"lives", 1, 1000}), always, "Lives of each wizard in a round of a duel.") \
    FIELD(int, rounds_to_win, 3, (Range{"rounds", 1, 1000}), always, "Rounds that win a duel.") \
    FIELD(float, storm_start, 45, range::seconds, always, "When the storm's ring starts to close.") \
    FIELD(float, storm_time, 45, range::seconds, always, "How long the ring takes to reach the arena's centre.") \
    FIELD(float, storm_damage, 15, (Range{"health/s", 0, 1e6}), always, "Damage to a wizard outside the ring.") \
    FIELD(float, round_limit, 180, range::seconds, always, "A round of a duel is a draw after this long.") \
    FIELD(float, siege_limit, 1800, range::seconds, sparse, "A siege is a draw after this long.")

struct MatchRules {
    WD_RECORD(MatchRules, WD_MATCH_FIELDS)
};

#define WD_SIEGE_FIELDS(FIELD) \
    FIELD(float, core_health, 1800, range::health, always, "Health of each core.") \
    FIELD(float, core_size, 90, range::extent, always, "Side of a core's square.") \
    FIELD(float, first_wave, 3, range::seconds, always, "When the first wave sets out.") \
    FIELD(float, wave_interval, 20, (Range{"s", 1, 100'000}), always, "Time between waves.") \
    FIELD(float, damage_growth, 0.2F, (Range{"share", 0, 10}), always, "What each wave adds to its damage.") \
    FIELD(float, health_growth, 0.01F, (Range{"share", 0, 10}), always, "What each wave adds to its health.") \
    FIELD(float, respawn_growth, 4, (Range{"s/min", 0, 1000}), always, "How the respawn delay grows as a siege runs.")

struct SiegeRules {
    WD_RECORD(SiegeRules, WD_SIEGE_FIELDS)
};

WD_ENUM(Delivery, ball, area, self)

#define WD_SPELL_FIELDS(FIELD) \
    FIELD(std::string, id, "", range::id, required, "How files and paths name this spell.") \
    FIELD(std::string, name, "", range::name, always, "The name that players see.") \
    FIELD(Delivery, kind, Delivery::ball, range::none, always, "A flying ball, an area at the aim, or about oneself.") \
    FIELD(Color, color, (Color{160, 120, 255}), range::none, always, "Colour of the spell's light.") \
    FIELD(float, radius, 0, range::distance, sparse, "Radius of the ball at the cast, or of the area.") \
    FIELD(float, speed, 0, range::speed, sparse, "Speed of the ball.") \
    FIELD(float, shrink, 0, range::speed, sparse, "How fast the ball's radius falls.") \
    FIELD(float, tree_cost, 0, range::distance, sparse, "Radius that the ball loses to each tree.") \
    FIELD(float, damage_per_radius, 0, (Range{"health/unit", 0, 1e4}), sparse, "Times the radius, gives the damage.") \
    FIELD(float, mana_required, 0, range::mana, always, "The cast is refused with less mana.") \
    FIELD(float, mana_cost, 0, range::mana, always, "Mana that a cast spends.") \
    FIELD(float, cooldown, 0, range::seconds, always, "Time until this spell is ready again.") \
    FIELD(bool, stops_at_aim, false, range::none, sparse, "The ball stops at the aim and lingers like a mine.") \
    FIELD(float, seek, 0, (Range{"deg/s", 0, 3600}), sparse, "How fast the ball turns to the nearest enemy in sight.") \
    FIELD(float, range, 0, range::distance, sparse, "The farthest that an area lands or a ball flies; 0 is no limit.") \
    FIELD(float, delay, 0, range::seconds, sparse, "From the cast until the area strikes.") \
    FIELD(float, mana_burn, 0, range::mana, sparse, "Mana taken from each wizard that it hits.") \
    FIELD(float, knockback, 0, range::distance, sparse, "How far it throws those that it hits.") \
    FIELD(float, slow, 0, (Range{"share", 0, 1}), sparse, "Speed lost by those hit by the ball, or in the area.") \
    FIELD(int, grow_trees, 0, (Range{"trees", 0, 32}), sparse, "Trees that grow where it lands.") \
    FIELD(float, duration, 0, range::seconds, sparse, "How long the slowing and the trees last.") \
    FIELD(float, blink, 0, range::distance, sparse, "How far the caster jumps toward the aim.") \
    FIELD(float, reflect, 0, range::seconds, sparse, "How long the caster turns balls back.")

struct Spell {
    WD_RECORD(Spell, WD_SPELL_FIELDS)
    InstanceId instance{};
    float damage() const { return damage_per_radius * radius; }
};

#define WD_TURRET_TYPE_FIELDS(FIELD) \
    FIELD(std::string, id, "", range::id, required, "How levels and paths name this turret.") \
    FIELD(std::string, name, "", range::name, always, "The name that players see.") \
    FIELD(float, health, 400, range::health, always, "At 0 it falls, and no longer blocks.") \
    FIELD(float, size, 40, range::extent, always, "Side of its solid square.") \
    FIELD(float, range, 200, range::distance, always, "From its centre to a target's centre.") \
    FIELD(float, damage, 20, range::damage, always, "Damage of a shot, before any ramp.") \
    FIELD(float, interval, 1, range::seconds, always, "Time between shots.") \
    FIELD(float, shot_speed, 300, (Range{"units/s", 1, 30'000}), always, "Speed of a shot.") \
    FIELD(float, ramp, 0, (Range{"share", 0, 100}), always, "Added to each shot in a row at one wizard.") \
    FIELD(float, ramp_max, 0, (Range{"share", 0, 1000}), always, "The most that the ramp adds.")

struct TurretType {
    WD_RECORD(TurretType, WD_TURRET_TYPE_FIELDS)
    InstanceId instance{};
};

#define WD_CREATURE_FIELDS(FIELD) \
    FIELD(std::string, id, "", range::id, required, "How levels and paths name this creature.") \
    FIELD(std::string, name, "", range::name, always, "The name that players see.") \
    FIELD(int, count, 3, (Range{"", 0, 100}), always, "How many are in each wave, or in each camp.") \
    FIELD(float, health, 90, range::health, always, "Health when it appears.") \
    FIELD(float, size, 20, range::extent, always, "Side of its box.") \
    FIELD(float, speed, 80, range::speed, always, "Walking speed.") \
    FIELD(float, damage, 8, range::damage, always, "Damage of an attack.") \
    FIELD(float, interval, 1, range::seconds, always, "Time between attacks.") \
    FIELD(float, range, 12, (Range{"units", 1, 32'000}), always, "How far it reaches, from its box to the target's.") \
    FIELD(float, shot_speed, 0, range::speed, always, "Speed of its shots; with 0 it strikes in melee.") \
    FIELD(float, notice, 200, range::distance, always, "It chases enemies whose centre is this near.") \
    FIELD(float, leash, 350, range::distance, always, "It gives up this far from its lane or home.") \
    FIELD(float, reward, 0, range::mana, sparse, "Mana for the wizard who kills it.") \
    FIELD(float, respawn_delay, 45, range::seconds, sparse, "For a monster, from its death to its return.")

/// A row of the minions or of the monsters.
struct Creature {
    WD_RECORD(Creature, WD_CREATURE_FIELDS)
    InstanceId instance{};
};

/// What a rule set has if it says nothing of them, so that any rule set can host a siege.
std::vector<Creature> default_minions();
std::vector<Creature> default_monsters();

#define WD_RULES_FIELDS(FIELD) \
    FIELD(std::string, name, "", range::name, always, "The rule set's name.") \
    FIELD(std::string, notes, "", range::prose, sparse, "Free text.") \
    FIELD(WizardRules, wizard, {}, range::none, always, "Every wizard's body and mana.") \
    FIELD(ViewRules, view, {}, range::none, always, "What a player sees, and its price.") \
    FIELD(ShieldRules, shield, {}, range::none, always, "Trading mana for health.") \
    FIELD(TreeRules, tree, {}, range::none, always, "Every tree.") \
    FIELD(MatchRules, match, {}, range::none, always, "Rounds, the storm and time limits.") \
    FIELD(SiegeRules, siege, {}, range::none, sparse, "Cores and waves.") \
    FIELD(std::vector<Spell>, spells, {}, range::rows, always, "What wizards can cast.") \
    FIELD(std::vector<TurretType>, turrets, {}, range::rows, always, "The types of turret.") \
    FIELD(std::vector<Creature>, minions, default_minions(), range::rows, sparse, "What a wave is made of.") \
    FIELD(std::vector<Creature>, monsters, default_monsters(), range::rows, sparse, "The types of camp.")

struct Rules {
    WD_RECORD(Rules, WD_RULES_FIELDS)
};

template <Row T> std::optional<std::size_t> find_row(const std::vector<T>& table, std::string_view id) {
    for (std::size_t index = 0; index < table.size(); ++index)
        if (same_word(table[index].id, id)) return index;
    return std::nullopt;
}

template <Row T> Names ids_of(const std::vector<T>& table) {
    Names ids;
    ids.reserve(table.size());
    for (const T& row : table) ids.push_back(row.id);
    return ids;
}

/// Calls `visit(rows)` for the table with that key, and returns whether there is one.
template <class Visit> bool with_table(Rules& rules, std::string_view key, const Visit& visit) {
    bool found = false;
    Rules::each_field(
        [&]<class T>(const FieldInfo& info, T& rows) {
            if constexpr (RecordList<T>) {
                if (!same_word(info.key, key)) return;
                found = true;
                visit(rows);
            }
        },
        rules);
    return found;
}

/// What to call a row in front of a player.
template <Row T> const std::string& title_of(const T& row) { return row.name.empty() ? row.id : row.name; }

/// Indices into `rules.spells` for the keys 1 to 9. Unknown names are left out.
std::vector<std::uint8_t> loadout_of(const Rules& rules);

} // namespace wd
