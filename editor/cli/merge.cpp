#include "editor/balance/shard_file.hpp"
#include "editor/cli/commands.hpp"
#include "editor/cli/lab_options.hpp"

namespace wd {

void add_merge(CommandLine tool) {
    struct Arguments {
        Names files;
        StudyOptions study;
    };
    const auto arguments = std::make_shared<Arguments>();
    CommandLine command = tool.command("merge", "Join the shards of a simulation or a sweep");
    command.texts("SHARD", arguments->files, "What --shard printed, for every shard");
    command.require("SHARD");
    arguments->study.declare(command, false);
    command.action([arguments] {
        return arguments->study.conclude(
            merge_shards(std::vector<Path>(arguments->files.begin(), arguments->files.end())));
    });
}

} // namespace wd
