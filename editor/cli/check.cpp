#include "common/bots/scenario_fight.hpp"
#include "common/checks/problem.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "editor/cli/commands.hpp"

#include <memory>

namespace wd {
namespace {

std::vector<Problem> problems_in(const std::string& name) {
    if (has_ending(name, rules_ending)) return find_problems(load_rules(name));
    if (has_ending(name, scenario_ending)) {
        open_scenario(name);
        return {};
    }
    return find_problems(open_level(find_level(name)));
}

/// Returns whether the file has no error.
bool check_file(const std::string& name) {
    try {
        const std::vector<Problem> problems = problems_in(name);
        for (const Problem& problem : problems) fmt::print("{}: {}\n", name, describe(problem));
        if (problems.empty()) fmt::print("{}: ok\n", name);
        return !has_error(problems);
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
        return false;
    }
}

} // namespace

void add_check(CommandLine tool) {
    const auto files = std::make_shared<Names>();
    CommandLine command = tool.command("check", "List the problems of levels, packs, rule sets and scenarios");
    command.texts("FILE", *files, "A path, or the name of a shipped level");
    command.require("FILE");
    command.action([files] { return std::ranges::count_if(*files, check_file) == std::ssize(*files) ? 0 : 1; });
}

} // namespace wd
