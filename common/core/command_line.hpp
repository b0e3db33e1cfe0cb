#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
}

namespace wd {

/// Declares a program's or a subcommand's arguments. CLI11 takes longer to compile than most of our folders, so this
/// keeps it in one file. A name that starts with a dash is an option; any other is positional.
class CommandLine {
public:
    explicit CommandLine(CLI::App& app) : app_(&app) {}

    /// Adds a subcommand. The program then needs exactly one.
    CommandLine command(const std::string& name, const std::string& help);

    void flag(const std::string& name, bool& value, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& help);
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// Takes one value each time that it is given, so it never swallows a positional argument.
    void repeated(const std::string& name, std::vector<std::string>& values, const std::string& help);
    void number(const std::string& name, int& value, int low, int high, const std::string& help);
    void number(const std::string& name, std::uint64_t& value, const std::string& help);

    void require(const std::string& name);
    void exclude(const std::string& name, const std::string& other);

    /// Refuses, as a wrong call, any value of the option for which `parse` throws an Error.
    void validate(const std::string& name, std::function<void(const std::string&)> parse);

    /// What to do once the arguments are read. It returns the exit status.
    void action(std::function<int()> run);

private:
    CLI::App* app_;
};

/// Ends an action as a wrong call.
[[noreturn]] void refuse_call(const std::string& reason);

/// The whole of `main`: handles --help and --version, and turns a failure into status 1 and a wrong call into 2.
int run_program(const std::string& name, const std::string& about, int argc, char** argv,
                const std::function<void(CommandLine)>& declare);

} // namespace wd
