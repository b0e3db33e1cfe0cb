#pragma once

#include "editor/document/objects.hpp"

namespace wd {

/// A number of a level or its rules that the lab can vary.
struct Parameter {
    std::string path;
    float value = 0; ///< For a turret with none of its own, that of its type.
    const FieldInfo* info = nullptr;
    bool is_whole = false;
    bool with_twin = false; ///< Under symmetry, the twin of an object follows it.

    /// The nearest value that the field takes, with no more digits than tell apart 500 parts of `span`.
    float rounded(double wanted, double span) const;
};

/// Takes any path that `--set` does. Throws an Error if it is unknown or no number.
Parameter find_parameter(const Setup& setup, const std::string& path);

/// The rules' numbers for both teams, and then those of the turrets, cores, camps and spawn zones.
std::vector<Parameter> all_parameters(const Setup& setup);

#define WD_BOUNDS_FIELDS(FIELD) \
    FIELD(std::string, path, "", range::path, required, "The value to vary.") \
    FIELD(float, from, 0, (Range{"", -1e6, 1e6}), required, "The first value to try.") \
    FIELD(float, to, 0, (Range{"", -1e6, 1e6}), required, "The last value to try.") \
    FIELD(int, steps, 9, (Range{"", 2, 1000}), always, "How many values a sweep tries, the two ends included.") \
    FIELD(bool, with_twin, true, range::none, sparse, "Under symmetry, the twin of an object follows it.")

/// A parameter with bounds.
struct ParameterBounds {
    WD_RECORD(ParameterBounds, WD_BOUNDS_FIELDS)
};

/// Reads `PATH=FROM:TO:STEPS`, or without `with_steps` `PATH=FROM:TO`.
ParameterBounds parse_bounds(std::string_view text, bool with_steps);

/// Wide enough to matter, about the present value.
ParameterBounds usual_bounds(const Parameter& parameter);

/// Throws an Error for a path that is unknown, repeated or of no effect, or a bound outside the field's range.
std::vector<Parameter> parameters_for(const Setup& setup, std::span<const ParameterBounds> varied);

/// Throws an Error for a path that no fight on any level reads.
void require_effect(std::string_view path);

/// Sentences on where the parameters reach less or more than their paths suggest: past a team's own value, or to a
/// twin.
Names remarks_on(const Setup& setup, std::span<const Parameter> parameters);

/// The object that follows the parameter's, if one does.
std::optional<ObjectRef> follower_of(const Level& level, const Parameter& parameter);

Overrides overrides_for(std::span<const Parameter> parameters, std::span<const float> values);

} // namespace wd
