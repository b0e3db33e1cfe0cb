#include "common/content/field_ref.hpp"
#include "common/content/storage.hpp"
#include "editor/cli/commands.hpp"
#include "editor/document/generator.hpp"

#include <fmt/core.h>

#include <deque>
#include <memory>

namespace wd {

void add_generate(CommandLine tool) {
    struct Arguments {
        GeneratorOptions generator;
        std::deque<std::string> texts;
        std::string rules = Level{}.rules;
        std::string output;
    };
    const auto arguments = std::make_shared<Arguments>();
    CommandLine command = tool.command("generate", "Make a fair, symmetric arena from a seed");
    command.text("-o,--output", arguments->output, "A path that ends in .level.json or .wdpack");
    command.require("--output");
    command.text("--rules", arguments->rules, "A path, or the name of a shipped rule set");
    for (const FieldRef& field : plain_fields(arguments->generator)) {
        std::string option = fmt::format("--{}", field.info->key);
        std::ranges::replace(option, '_', '-');
        command.text(option, arguments->texts.emplace_back(field.text()), std::string(field.info->help));
        command.validate(option, [field](const std::string& text) { field.assign(text); });
    }
    command.action([arguments] {
        LevelFile made;
        made.pack.rules = load_rules(find_rules(arguments->rules, {}));
        made.pack.level = generate_level(arguments->generator, made.pack.rules);
        made.pack.level.rules = arguments->rules;
        save_level(std::move(made), arguments->output);
        return 0;
    });
}

} // namespace wd
