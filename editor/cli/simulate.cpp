#include "editor/cli/commands.hpp"
#include "editor/cli/lab_options.hpp"

namespace wd {

void add_simulate(CommandLine tool) {
    struct Arguments {
        FightOptions fights;
        StudyOptions study;
    };
    const auto arguments = std::make_shared<Arguments>();
    CommandLine command = tool.command("simulate", "Let bots fight on a level many times, and report who wins");
    arguments->fights.declare(command, "Duel rounds or sieges to run; by default 1000");
    arguments->study.declare(command, true);
    command.action([arguments] { return arguments->study.run({arguments->fights.experiment(1000, 1000), {}}); });
}

} // namespace wd
