#include "common/content/storage.hpp"
#include "editor/cli/commands.hpp"

#include <memory>

namespace wd {

void add_convert(CommandLine tool) {
    struct Arguments {
        std::string input;
        std::string output;
    };
    const auto arguments = std::make_shared<Arguments>();
    CommandLine command = tool.command("convert", "Write a level or a pack again, as a level or a pack");
    command.text("IN", arguments->input, "A path, or the name of a shipped level");
    command.text("OUT", arguments->output, "A path that ends in .level.json or .wdpack");
    command.require("IN");
    command.require("OUT");
    command.action([arguments] {
        save_level(open_level(find_level(arguments->input)), arguments->output);
        return 0;
    });
}

} // namespace wd
