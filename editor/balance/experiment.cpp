#include "editor/balance/experiment.hpp"

#include "common/content/paths.hpp"
#include "editor/document/rule_edits.hpp"
#include "editor/document/symmetry.hpp"

namespace wd {
namespace {

/// With its `set` applied to its objects and its size.
Level as_played(const Level& level, const Rules& rules) { return resolve({level, rules}).level; }

bool is_arena_size(const Parameter& parameter) {
    return same_word(parameter.path, "level.width") || same_word(parameter.path, "level.height");
}

/// The path and the value that keep a twin the image of the parameter's object.
Override mirror_image(const Level& level, const Parameter& parameter, ObjectRef twin, float value) {
    const std::string_view key = parameter.info->key;
    if (key == "x") value = quantize(mirrored({value, 0}, level).x);
    if (key == "y") value = quantize(mirrored({0, value}, level).y);
    return {path_to(twin, key), format_number(value)};
}

} // namespace

Level Experiment::level_with(std::span<const Parameter> parameters, std::span<const float> values) const {
    Level level = pack.level;
    const auto write = [&](const Override& change) {
        try {
            require_effect(change.path);
            set_for_level(level, pack.rules, change.path, change.value);
        } catch (const Error& error) {
            fail("{}: {}", title, describe(Problem{Severity::error, "set." + printable(change.path), error.what()}));
        }
    };

    for (const Override& change : changes)
        for (const Team team : playing_teams) drop_override(level, path_for(team, change.path));
    for (const Override& change : changes) write(change);

    const Overrides varied = overrides_for(parameters, values);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (!parameters[index].with_twin || !is_arena_size(parameters[index])) continue;
        Vec2 size = level.bounds().size();
        (parameters[index].info->key == "width" ? size.x : size.y) = values[index];
        resize_arena(level, size, ResizeAnchor::edges);
    }
    // Twins are found before anything moves, and are written first so that one that is varied itself keeps its value.
    if (std::ranges::any_of(parameters, [&](const Parameter& parameter) {
            return parameter.with_twin && object_at(level, parameter.path);
        })) {
        const Level before = as_played(level, pack.rules);
        for (std::size_t index = 0; index < parameters.size(); ++index)
            if (const std::optional<ObjectRef> twin = follower_of(before, parameters[index]))
                write(mirror_image(before, parameters[index], *twin, values[index]));
    }
    for (const Override& change : varied) write(change);
    return level;
}

} // namespace wd
