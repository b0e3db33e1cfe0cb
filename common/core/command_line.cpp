#include "common/core/command_line.hpp"

#include "common/core/error.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace wd {

CommandLine CommandLine::command(const std::string& name, const std::string& help) {
    app_->require_subcommand(1);
    return CommandLine(*app_->add_subcommand(name, help));
}

void CommandLine::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void CommandLine::text(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->capture_default_str();
}

void CommandLine::texts(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(name, values, help);
}

void CommandLine::repeated(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(name, values, help)->allow_extra_args(false);
}

void CommandLine::number(const std::string& name, int& value, int low, int high, const std::string& help) {
    CLI::Option* const option = app_->add_option(name, value, help)->check(CLI::Range(low, high));
    if (value >= low) option->capture_default_str();
}

void CommandLine::number(const std::string& name, std::uint64_t& value, const std::string& help) {
    app_->add_option(name, value, help)->capture_default_str();
}

void CommandLine::require(const std::string& name) { app_->get_option(name)->required(); }

void CommandLine::exclude(const std::string& name, const std::string& other) {
    app_->get_option(name)->excludes(app_->get_option(other));
}

void CommandLine::validate(const std::string& name, std::function<void(const std::string&)> parse) {
    app_->get_option(name)->check([parse = std::move(parse)](const std::string& value) -> std::string {
        try {
            parse(value);
            return "";
        } catch (const Error& error) {
            return error.what();
        }
    });
}

void CommandLine::action(std::function<int()> run) {
    app_->callback([run = std::move(run)] {
        if (const int status = run(); status != 0) throw CLI::RuntimeError(status);
    });
}

void refuse_call(const std::string& reason) { throw CLI::ValidationError(reason); }

int run_program(const std::string& name, const std::string& about, int argc, char** argv,
                const std::function<void(CommandLine)>& declare) {
    CLI::App app(about, name);
    try {
        app.set_version_flag("--version", fmt::format("{} {}", name, WD_VERSION));
        declare(CommandLine(app));
        app.parse(argc, argv);
        if (std::fflush(stdout) != 0) fail("cannot write to standard output");
        return 0;
    } catch (const CLI::RuntimeError& ended) {
        return ended.get_exit_code();
    } catch (const CLI::ParseError& wrong_call) {
        return app.exit(wrong_call) == 0 ? 0 : 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}

} // namespace wd
