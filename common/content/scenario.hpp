#pragma once

#include "common/content/level.hpp"

namespace wd {

inline constexpr Range tick_range{"ticks", 0, 10'000'000};
inline constexpr int max_dummies = 256;

#define WD_SCRIPTED_INPUT_FIELDS(FIELD) \
    FIELD(int, tick, 0, tick_range, required, "It acts in the tick that follows this one.") \
    FIELD(std::optional<Vec2>, move, {}, range::coordinate, sparse, "Direction to walk in, until changed.") \
    FIELD(std::optional<float>, zoom, {}, range::zoom, sparse, "Zoom to ask for.") \
    FIELD(std::optional<bool>, shield, {}, range::none, sparse, "Whether the shield key is held, until changed.") \
    FIELD(std::string, cast, "", range::name, sparse, "A spell to cast once.") \
    FIELD(std::optional<Vec2>, aim, {}, range::coordinate, sparse, "The point aimed at, until changed.")

struct ScriptedInput {
    WD_RECORD(ScriptedInput, WD_SCRIPTED_INPUT_FIELDS)
};

#define WD_ACTOR_FIELDS(FIELD) \
    FIELD(std::string, id, "", (Range{"", 1, 1000}), required, "Its name in the trace.") \
    FIELD(Team, team, Team::one, range::team, required, "Its team.") \
    WD_POSITION_FIELDS(FIELD) \
    FIELD(std::optional<float>, health, {}, range::damage, sparse, "Its health at the start.")

#define WD_SCRIPTED_WIZARD_FIELDS(FIELD) \
    WD_ACTOR_FIELDS(FIELD) \
    FIELD(std::optional<float>, mana, {}, range::mana, sparse, "Its mana at the start.") \
    FIELD(std::optional<float>, zoom, {}, range::zoom, sparse, "Its zoom at the start.") \
    FIELD(std::string, bot, "", range::name, sparse, "A bot that steers it, such as hard:sniper.") \
    FIELD(std::vector<ScriptedInput>, inputs, {}, range::objects, sparse, "What it does, and when.")

struct ScriptedWizard {
    WD_RECORD(ScriptedWizard, WD_SCRIPTED_WIZARD_FIELDS)
};

struct Dummy {
    WD_RECORD(Dummy, WD_ACTOR_FIELDS)
};

#define WD_SCENARIO_FIELDS(FIELD) \
    FIELD(std::string, notes, "", range::prose, sparse, "Free text.") \
    FIELD(std::string, level, "", range::path, required, "A path from here to a level, or a shipped level's name.") \
    FIELD(Overrides, set, {}, overrides_range, sparse, "Changes to the rules and the level.") \
    FIELD(int, seed, 1, (Range{"", 0, 2'147'483'647}), sparse, "Decides where wizards respawn.") \
    FIELD(int, ticks, 0, tick_range, required, "How long it runs.") \
    FIELD(std::vector<ScriptedWizard>, wizards, {}, (Range{"wizards", 0, max_wizards}), required, "Who fights.") \
    FIELD(std::vector<Dummy>, dummies, {}, (Range{"dummies", 0, max_dummies}), sparse, "Targets that stand still.")

/// A scripted fight.
struct Scenario {
    WD_RECORD(Scenario, WD_SCENARIO_FIELDS)
};

} // namespace wd
