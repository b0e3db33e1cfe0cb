#include "common/checks/problem.hpp"

#include "common/checks/findings.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"

namespace wd {

std::vector<Problem> find_problems(const Setup& setup, const Terrain& terrain) {
    Findings findings;
    for (const RefusedOverride& refused : setup.refused)
        findings.about(Severity::error, "set." + printable(refused.path), refused.reason);
    for (const Team team : all_teams) check_rules(setup.rules[team], findings);
    check_objects(setup, findings);
    // The checks of the ground rely on the caps, to be quick.
    if (findings.within_caps) check_ground(setup, terrain, findings);
    return findings.take();
}

std::vector<Problem> find_problems(const LevelFile& source) {
    if (!source.rules_error.empty()) return {{Severity::error, "rules", source.rules_error}};
    const Setup setup = resolve(source.pack);
    return find_problems(setup, Terrain(setup));
}

std::vector<Problem> find_problems(const Rules& rules) {
    Findings findings;
    check_rules(rules, findings);
    return findings.take();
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
