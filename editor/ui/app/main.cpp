#include "common/core/command_line.hpp"
#include "editor/ui/app/app.hpp"

int main(int argc, char** argv) {
    std::string level;
    return wd::run_program(
        "wizard-editor", "Edits and balances Wizard Duel's levels.", argc, argv, [&](wd::CommandLine line) {
            line.text("LEVEL", level, "A level, a pack, or a shipped level's name. A new .level.json starts empty");
            line.action([&] {
                wd::run_editor(level);
                return 0;
            });
        });
}
