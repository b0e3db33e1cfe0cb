#include "editor/balance/parameters.hpp"

#include "common/content/paths.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"
#include "editor/document/rule_edits.hpp"
#include "editor/document/symmetry.hpp"

namespace wd {
namespace {

std::optional<Parameter> parameter_of(std::string path, const FieldRef& field) {
    Parameter parameter{std::move(path), 0, field.info};
    if (const auto* const real = std::get_if<float*>(&field.target)) {
        parameter.value = **real;
    } else if (const auto* const own = std::get_if<std::optional<float>*>(&field.target)) {
        parameter.value = (*own)->value_or(0);
    } else if (const auto* const whole = std::get_if<int*>(&field.target)) {
        parameter.value = static_cast<float>(**whole);
        parameter.is_whole = true;
    } else {
        return std::nullopt;
    }
    return parameter;
}

/// Without the trees and rocks, which may be many, unless a path needs them. Each turret has all its stats as its own.
Level spelt_out(const Setup& setup, bool with_scenery) {
    Level level;
    Level::each_field(
        [&](const FieldInfo& info, auto& copy, const auto& original) {
            if (with_scenery || (info.key != "trees" && info.key != "rocks")) copy = original;
        },
        level, setup.level);
    for (Turret& turret : level.turrets) {
        const TurretType stats = stats_of(turret, setup).value_or(TurretType{});
        turret.health = stats.health;
        turret.range = stats.range;
        turret.damage = stats.damage;
        turret.interval = stats.interval;
    }
    return level;
}

template <Record T> void collect(T& record, const std::string& prefix, std::vector<Parameter>& parameters) {
    T::each_field(
        [&]<class Value>(const FieldInfo& info, Value& value) {
            const std::string path = prefix + std::string(info.key);
            if constexpr (Record<Value>) {
                collect(value, path + '.', parameters);
            } else if constexpr (RecordList<Value>) {
                for (std::size_t index = 0; index < std::min<std::size_t>(value.size(), 1000); ++index) {
                    if constexpr (Row<typename Value::value_type>)
                        collect(value[index], fmt::format("{}.{}.", path, value[index].id), parameters);
                    else
                        collect(value[index], fmt::format("{}.{}.", path, index), parameters);
                }
            } else if constexpr (Plain<Value>) {
                if (auto parameter = parameter_of(path, refer_to(info, value)))
                    parameters.push_back(std::move(*parameter));
            }
        },
        record);
}

/// Of those whom a value of the rules is for, how many it reaches, and which have their own instead.
struct Reach {
    int reached = 0;
    Names own_paths;
};

Reach reach_of(const Setup& setup, std::string_view path) {
    const ScopedPath scoped(path);
    Reach reach;
    const auto count = [&](Team team, std::string own_path) {
        if (scoped.team != Team::neutral && scoped.team != team) return;
        if (own_path.empty() && team != scoped.team && find_override(setup.level, path_for(team, scoped.rest)))
            own_path = path_for(team, scoped.rest);
        if (own_path.empty())
            ++reach.reached;
        else if (std::ranges::count(reach.own_paths, own_path) == 0)
            reach.own_paths.push_back(std::move(own_path));
    };
    const std::vector<std::string_view> parts = split(scoped.rest, '.');
    if (scoped.of_level) return reach;
    if (!same_word(parts.front(), "turrets")) {
        for (const Team team : playing_teams) count(team, "");
        return reach;
    }
    for (std::size_t index = 0; index < setup.level.turrets.size(); ++index) {
        Turret turret = setup.level.turrets[index];
        if (!same_word(turret.type, parts[1])) continue;
        const bool has_own = std::ranges::any_of(plain_fields(turret), [&](const FieldRef& field) {
            return same_word(field.info->key, parts.back()) && !field.text().empty();
        });
        count(turret.team, has_own ? fmt::format("level.turrets.{}.{}", index, parts.back()) : "");
    }
    return reach;
}

std::string comma_list(const Names& paths) { return printable(joined(paths, ", "), 300); }

} // namespace

float Parameter::rounded(double wanted, double span) const {
    const double step =
        std::max(std::pow(10, std::floor(std::log10(std::max(std::abs(span), 1e-3) / 50))), is_whole ? 1. : 0.);
    return static_cast<float>(bounded(std::round(wanted / step) * step, info->range.least, info->range.most)) + 0;
}

Parameter find_parameter(const Setup& setup, const std::string& path) {
    const ScopedPath scoped(path);
    try {
        Rules rules = setup.rules[scoped.team];
        const std::string rest = lower_case(scoped.rest);
        Level level = spelt_out(setup, rest.starts_with("trees") || rest.starts_with("rocks"));
        const FieldRef field = scoped.of_level ? find_field(level, scoped.rest) : find_field(rules, scoped.rest);
        if (std::optional<Parameter> parameter = parameter_of(path, field)) return *parameter;
        fail("it is not a number, so it cannot be varied");
    } catch (const Error& error) {
        fail("{}: {}", printable(path), error.what());
    }
}

std::vector<Parameter> all_parameters(const Setup& setup) {
    std::vector<Parameter> parameters;
    Rules rules = setup.shared();
    Level level = spelt_out(setup, false);
    collect(rules, "", parameters);
    collect(level, "level.", parameters);
    return parameters;
}

ParameterBounds parse_bounds(std::string_view text, bool with_steps) {
    const std::size_t equals = text.find('=');
    const std::vector<std::string_view> numbers = split(text.substr(equals + 1), ':');
    if (equals == std::string_view::npos || numbers.size() != (with_steps ? 3 : 2))
        fail("expected {}, not {}",
             with_steps ? "PATH=FROM:TO:STEPS, as in spells.red.radius=20:50:7"
                        : "PATH=FROM:TO, as in spells.red.radius=20:50",
             quote(text));
    ParameterBounds bounds;
    const std::vector<FieldRef> fields = plain_fields(bounds);
    fields[0].assign(trimmed(text.substr(0, equals)));
    for (std::size_t index = 0; index < numbers.size(); ++index) fields[index + 1].assign(numbers[index]);
    return bounds;
}

ParameterBounds usual_bounds(const Parameter& parameter) {
    const Range& limits = parameter.info->range;
    const double reach =
        limits.least < 0 ? 600 : (parameter.value != 0 ? parameter.value / 2 : std::min(limits.most / 2, 20.));
    const double wide = parameter.is_whole ? std::max(reach, 1.) : reach;
    return {parameter.path, parameter.rounded(parameter.value - wide, wide),
            parameter.rounded(parameter.value + wide, wide)};
}

std::vector<Parameter> parameters_for(const Setup& setup, std::span<const ParameterBounds> varied) {
    std::vector<Parameter> parameters;
    for (const ParameterBounds& bounds : varied) {
        if (std::ranges::any_of(parameters,
                                [&](const Parameter& parameter) { return same_word(parameter.path, bounds.path); }))
            fail("{}: it is varied twice", printable(bounds.path));
        Parameter& parameter = parameters.emplace_back(find_parameter(setup, bounds.path));
        parameter.with_twin = bounds.with_twin;
        try {
            require_effect(bounds.path);
            if (const Reach reach = reach_of(setup, bounds.path); reach.reached == 0 && !reach.own_paths.empty())
                fail("it changes nothing, because the level's own values win over it; vary those instead: {}",
                     comma_list(reach.own_paths));
            if (bounds.from == bounds.to) fail("its two bounds are the same");
            for (const float end : {bounds.from, bounds.to}) check_number(end, parameter.info->range);
        } catch (const Error& error) {
            fail("{}: {}", printable(bounds.path), error.what());
        }
    }
    return parameters;
}

std::optional<ObjectRef> follower_of(const Level& level, const Parameter& parameter) {
    const std::optional<ObjectRef> object = parameter.with_twin ? object_at(level, parameter.path) : std::nullopt;
    std::optional<ObjectRef> twin = object ? twin_of(level, *object) : std::nullopt;
    bool follows = twin && twin != object;
    if (follows) with_object(level, *twin, [&](const auto& found) { follows = !found.locked; });
    return follows ? twin : std::nullopt;
}

Names remarks_on(const Setup& setup, std::span<const Parameter> parameters) {
    Names remarks;
    for (const Parameter& parameter : parameters) {
        const std::string path = printable(parameter.path);
        if (const Names own = reach_of(setup, parameter.path).own_paths; !own.empty())
            remarks.push_back(
                fmt::format("Changing {} leaves the level's own value as it is: {}.", path, comma_list(own)));
        const std::optional<ObjectRef> twin = follower_of(setup.level, parameter);
        const auto is_twins = [&](const Parameter& other) {
            return other.info == parameter.info && object_at(setup.level, other.path) == twin;
        };
        if (twin && std::ranges::none_of(parameters, is_twins))
            remarks.push_back(fmt::format("{} is mirrored in its twin, {}.", path, label_of(setup.level, *twin)));
    }
    return remarks;
}

void require_effect(std::string_view path) {
    const std::string rest = lower_case(ScopedPath(path).rest);
    if (rest.starts_with("minions.") && rest.ends_with(".respawn_delay"))
        fail("it has no effect, since only monsters return; minions come in waves");
}

Overrides overrides_for(std::span<const Parameter> parameters, std::span<const float> values) {
    Overrides changes;
    for (std::size_t index = 0; index < parameters.size(); ++index)
        changes.push_back({parameters[index].path, format_number(values[index])});
    return changes;
}

} // namespace wd
