#include "editor/cli/commands.hpp"

int main(int argc, char** argv) {
    return wd::run_program("wizard-tool", "Checks, converts and simulates Wizard Duel's levels.", argc, argv,
                           [](wd::CommandLine tool) {
                               wd::add_check(tool);
                               wd::add_convert(tool);
                               wd::add_generate(tool);
                               wd::add_trace(tool);
                               wd::add_simulate(tool);
                               wd::add_sweep(tool);
                               wd::add_tune(tool);
                               wd::add_merge(tool);
                               wd::add_table(tool);
                               wd::add_import(tool);
                               wd::add_reference(tool);
                               wd::add_replay(tool);
                               wd::add_rooms(tool);
                               wd::add_bots(tool);
                           });
}
