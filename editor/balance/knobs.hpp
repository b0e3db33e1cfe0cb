#pragma once

#include "editor/document/objects.hpp"

namespace wd {

/// A number of a level or its rules that the lab can turn.
struct Knob {
    std::string path;
    float value = 0; ///< For a turret with none of its own, that of its type.
    const FieldInfo* info = nullptr;
    bool is_whole = false;
    bool with_twin = false; ///< Under symmetry, the twin of an object follows it.

    /// The nearest value that the field takes, with no more digits than tell apart 500 parts of `span`.
    float rounded(double wanted, double span) const;
};

/// Takes any path that `--set` does. Throws an Error if it is unknown or no number.
Knob find_knob(const Setup& setup, const std::string& path);

/// The rules' numbers for both teams, and then those of the turrets, cores, camps and spawn zones.
std::vector<Knob> all_knobs(const Setup& setup);

#define WD_BOUNDS_FIELDS(FIELD) \
    FIELD(std::string, path, "", range::path, required, "The value to vary.") \
    FIELD(float, from, 0, (Range{"", -1e6, 1e6}), required, "The first value to try.") \
    FIELD(float, to, 0, (Range{"", -1e6, 1e6}), required, "The last value to try.") \
    FIELD(int, steps, 9, (Range{"", 2, 1000}), always, "How many values a sweep tries, the two ends included.") \
    FIELD(bool, with_twin, true, range::none, sparse, "Under symmetry, the twin of an object follows it.")

/// A knob with bounds.
struct Bounds {
    WD_RECORD(Bounds, WD_BOUNDS_FIELDS)
};

/// Reads `PATH=FROM:TO:STEPS`, or without `with_steps` `PATH=FROM:TO`.
Bounds parse_bounds(std::string_view text, bool with_steps);

/// Wide enough to matter, about the present value.
Bounds usual_bounds(const Knob& knob);

/// Throws an Error for a path that is unknown, repeated or of no effect, or a bound outside the field's range.
std::vector<Knob> knobs_for(const Setup& setup, std::span<const Bounds> varied);

/// Throws an Error for a path that no fight on any level reads.
void require_effect(std::string_view path);

/// Sentences on where the knobs reach less or more than their paths suggest: past a team's own value, or to a twin.
Names remarks_on(const Setup& setup, std::span<const Knob> knobs);

/// The object that follows the knob's, if one does.
std::optional<ObjectRef> follower_of(const Level& level, const Knob& knob);

Overrides overrides_for(std::span<const Knob> knobs, std::span<const float> values);

} // namespace wd
