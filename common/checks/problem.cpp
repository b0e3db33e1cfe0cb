#include "common/checks/problem.hpp"

#include "common/checks/problem_list.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"

namespace wd {

std::vector<Problem> find_problems(const Setup& setup, const Terrain& terrain) {
    ProblemList found;
    for (const RefusedOverride& refused : setup.refused)
        found.about(Severity::error, "set." + printable(refused.path), refused.reason);
    for (const Team team : all_teams) check_rules(setup.rules[team], found);
    for (const Team team : playing_teams) check_keys(setup.rules[team], found);
    check_objects(setup, found);
    // The checks of the ground rely on the caps, to be quick.
    if (found.within_caps) check_ground(setup, terrain, found);
    return found.take();
}

std::vector<Problem> find_problems(const LevelFile& source) {
    if (!source.rules_error.empty()) return {{Severity::error, "rules", source.rules_error}};
    const Setup setup = resolve(source.pack);
    return find_problems(setup, Terrain(setup));
}

std::vector<Problem> find_problems(const Rules& rules) {
    ProblemList found;
    check_rules(rules, found);
    check_keys(rules, found);
    return found.take();
}

bool has_error(std::span<const Problem> problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::error; });
}

std::string describe(const Problem& problem) {
    return fmt::format("{}: {}: {}", problem.severity == Severity::error ? "error" : "warning", problem.where,
                       problem.message);
}

void require_playable(std::span<const Problem> problems, const std::string& source_name) {
    constexpr std::size_t most_listed = 10;
    Names lines;
    for (const Problem& problem : problems)
        if (problem.severity == Severity::error && lines.size() < most_listed)
            lines.push_back(fmt::format("{}: {}", source_name, describe(problem)));
    if (!lines.empty()) throw Error(joined(lines, "\n"));
}

} // namespace wd
