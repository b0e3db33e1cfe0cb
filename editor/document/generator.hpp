#pragma once

#include "common/content/pack.hpp"

namespace wd {

#define WD_GENERATOR_FIELDS(FIELD) \
    FIELD(int, seed, 1, (Range{"", 0, 2'147'483'647}), always, "The same seed gives the same arena.") \
    FIELD(Mode, mode, Mode::duel, range::none, always, "A siege gets cores, lanes and camps.") \
    FIELD(Symmetry, symmetry, Symmetry::half_turn, range::none, always, "Fairness comes from this.") \
    FIELD(int, team_size, 1, (Range{"wizards", 1, max_team_size}), always, "Wizards on each team.") \
    FIELD(float, width, 2400, (Range{"units", 1200, 32'000}), always, "The arena's size from left to right.") \
    FIELD(float, height, 1600, (Range{"units", 1200, 32'000}), always, "The arena's size from top to bottom.") \
    FIELD(float, forest, 0.4F, (Range{"share", 0, 1}), always, "How much of the ground is wooded.") \
    FIELD(int, rocks, 4, (Range{"pairs", 0, 1000}), always, "Rocks on each side.") \
    FIELD(int, turrets, 2, (Range{"pairs", 0, 12}), always, "Turrets of each team.")

/// What to generate.
struct GeneratorOptions {
    WD_RECORD(GeneratorOptions, WD_GENERATOR_FIELDS)
};

/// A symmetric arena with no problems, in which the teams can walk to each other. Throws an Error if the options
/// allow none.
Level generate_level(const GeneratorOptions& options, const Rules& rules);

} // namespace wd
