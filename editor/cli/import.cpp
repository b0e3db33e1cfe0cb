#include "common/content/storage.hpp"
#include "editor/cli/commands.hpp"
#include "editor/exchange/tiled.hpp"

#include <fmt/format.h>

namespace wd {

void add_import(CommandLine tool) {
    struct Arguments {
        std::string input;
        std::string output;
        Names kinds;
    };
    const auto arguments = std::make_shared<Arguments>();
    CommandLine command = tool.command("import", "Make a level of a Tiled map's objects");
    command.text("MAP", arguments->input, "An orthogonal .tmx");
    command.require("MAP");
    command.text("-o,--output", arguments->output, "A path that ends in .level.json or .wdpack");
    command.require("--output");
    command.repeated("--map", arguments->kinds, "NAME=KIND: a class or a layer becomes tree, rock, spawn or turret");
    command.validate("--map", [](const std::string& text) {
        TiledKinds kinds;
        add_tiled_kind(kinds, text);
    });
    command.action([arguments] {
        TiledKinds kinds;
        for (const std::string& text : arguments->kinds) add_tiled_kind(kinds, text);
        TiledImport result = import_tiled(arguments->input, kinds);
        LevelFile source{{std::move(result.level), {}}};
        reload_rules(source);
        const LevelFile saved = save_level(std::move(source), arguments->output);
        fmt::print("Imported {}\n", describe_objects(saved.pack.level));
        for (const std::string& note : result.notes) fmt::print("{}\n", note);
        if (!result.unmapped.empty()) fmt::print(stderr, "--map NAME=KIND gives a class or a layer a kind.\n");
        return 0;
    });
}

} // namespace wd
