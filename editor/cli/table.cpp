#include "editor/exchange/table.hpp"

#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "editor/cli/commands.hpp"

namespace wd {

void add_table(CommandLine tool) {
    struct Arguments {
        std::string rules;
        std::string table;
        std::string input;
        std::string output;
    };
    const auto arguments = std::make_shared<Arguments>();
    CommandLine table = tool.command("table", "Move a table of the rules to or from a spreadsheet");
    const auto declare = [&](const std::string& name, const std::string& help) {
        CommandLine command = table.command(name, help);
        command.text("RULES", arguments->rules, "A path, or the name of a shipped rule set");
        command.text("TABLE", arguments->table, joined(table_names(), ", "));
        command.require("RULES");
        command.require("TABLE");
        return command;
    };

    CommandLine out = declare("export", "Write it as CSV");
    out.text("-o,--output", arguments->output, "The CSV file; by default standard output");
    out.action([arguments] {
        if (has_ending(arguments->output, ".json"))
            fail("{}: a CSV file's name must not end in .json", arguments->output);
        const std::string csv = table_to_csv(load_rules(find_rules(arguments->rules, {})), arguments->table);
        if (arguments->output.empty())
            fmt::print("{}", csv);
        else
            write_file(arguments->output, csv);
        return 0;
    });

    CommandLine in = declare("import", "Lay a CSV file over it, and list the changes");
    in.text("CSV", arguments->input, "With commas, semicolons or tabs");
    in.require("CSV");
    in.text("-o,--output", arguments->output, "The .rules.json to write");
    in.require("--output");
    in.action([arguments] {
        const std::string& output = arguments->output;
        if (!has_ending(output, ".json") || has_ending(output, level_ending) || has_ending(output, scenario_ending))
            fail("{}: the name must end in {}", output, rules_ending);
        const TableImport result = import_table(load_rules(find_rules(arguments->rules, {})), arguments->table,
                                                read_file(arguments->input), arguments->input);
        write_file(output, to_json(result.rules));
        for (const std::string& id : result.added) fmt::print("{}: a new row\n", printable(id));
        for (const CellChange& change : result.changes)
            fmt::print("{}.{}: {} -> {}\n", printable(change.id), change.key, printable(change.before),
                       printable(change.after));
        return 0;
    });
}

} // namespace wd
